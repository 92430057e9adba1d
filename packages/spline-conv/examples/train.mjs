// Trains a spline layer by gradient descent, to give each node of a ring the difference of its two neighbours.
import { createDevice } from '@ops/core';
import { planGraph, splineConv, splineConvBackward } from '@ops/spline-conv';

const numNodes = 16;
const nodes = [...Array(numNodes).keys()];
const [before, after] = [-1, 1].map((step) => nodes.map((node) => (node + step + numNodes) % numNodes));
const values = nodes.map((node) => Math.sin(node * node));
const wanted = nodes.map((node) => values[after[node]] - values[before[node]]);

const device = await createDevice({ backend: 'fastest' });
// Row 0 has the edges' sources, and row 1 their targets. An edge's coordinate says from which side it comes.
const edgeIndex = device.tensor([...before, ...after, ...nodes, ...nodes], [2, 2 * numNodes], 'int32');
const pseudo = device.tensor([...nodes.map(() => 0), ...nodes.map(() => 1)], [2 * numNodes, 1]);
const plan = planGraph({ edgeIndex, pseudo }, { kernelSize: 2, numNodes });
const x = device.tensor(values, [numNodes, 1]);

let weights = new Float32Array(2);
for (let step = 0; step < 50; step++) {
  const weight = device.tensor(weights, [2, 1, 1]);
  const out = await splineConv({ x, plan, weight }, { aggr: 'add' }).read();
  // The gradient of half the mean squared error.
  const gradOut = device.tensor(
    out.map((value, node) => (value - wanted[node]) / numNodes),
    [numNodes, 1],
  );
  const { gradWeight } = splineConvBackward(
    { x, plan, weight, gradOut },
    { aggr: 'add', want: ['gradWeight'] },
  );
  const gradient = await gradWeight.read();
  weights = weights.map((value, k) => value - gradient[k]);
}
device.dispose();

console.log(`the weights are ${weights[0].toFixed(2)} and ${weights[1].toFixed(2)}`);
// Prints: the weights are -1.00 and 1.00
