import { readFileSync } from 'node:fs';
import { readSafetensors } from '@ops/core/safetensors';
import { loadSplineConv, planGraph, splineConv, splineConvBackward } from '@ops/spline-conv';
import { assertClose, dataPath, download, hasData } from '@ops/testing';
import { useDevice } from '@ops/testing/suite';
import { describe, expect, it } from 'vitest';
import { readDataset } from '../src/graph/dataset.js';
import { crossEntropy, elu, eluBackward } from '../src/graph/operators.js';

const cpu = useDevice({ backend: 'cpu' });
const gpu = useDevice();

describe.skipIf(!hasData)('Cora', () => {
  const tensorsIn = (file) => readSafetensors(readFileSync(dataPath('spline-conv', file))).tensors;

  it.each([
    ['CPU', cpu],
    ['WebGPU', gpu],
  ])("gives upstream's logits and gradients on the %s backend", async (_, deviceOf) => {
    const device = deviceOf();
    const data = await readDataset(
      new File([readFileSync(dataPath('spline-conv', 'cora.safetensors'))], 'cora'),
    );
    const [first, second] = ['conv1', 'conv2'].map((prefix) =>
      loadSplineConv(device, tensorsIn('cora-splinecnn.safetensors'), { prefix }),
    );
    const graph = {
      edgeIndex: device.tensor(data.edgeIndex, [2, 10_556]),
      pseudo: device.tensor(data.pseudo, [10_556]),
    };
    const plan = planGraph(graph, { ...first.options, numNodes: 2708 });
    const x = device.tensor(data.x, [2708, 1433]);
    const hidden = elu({ x: splineConv({ x, plan, ...first.params }, first.options) }).out;
    const logits = splineConv({ x: hidden, plan, ...second.params }, second.options);

    const shares = new Float32Array(2708);
    for (const node of data.splits.train) shares[node] = 1 / 1708;
    const loss = crossEntropy({
      logits,
      labels: device.tensor(data.labels, [2708]),
      shares: device.tensor(shares, [2708]),
    });
    const conv2 = splineConvBackward(
      { x: hidden, plan, ...second.params, gradOut: loss.gradLogits },
      second.options,
    );
    const gradOut = eluBackward({ gradOut: conv2.gradX, out: hidden }).gradX;
    const want = ['gradWeight', 'gradRootWeight', 'gradBias'];
    const conv1 = splineConvBackward({ x, plan, ...first.params, gradOut }, { ...first.options, want });

    const expected = tensorsIn('cora-expected.safetensors');
    assertClose(await download({ logits }), { logits: expected.logits }, 1e-5);
    expect((await loss.losses.read()).reduce((a, b) => a + b)).toBeCloseTo(0.1076796, 5);
    for (const [name, grads] of Object.entries({ conv1, conv2 })) {
      const {
        data: linear,
        shape: [outs, ins],
      } = expected[`grad.${name}.lin.weight`];
      const gradRootWeight = {
        data: linear.map((_, at) => linear[(at % outs) * ins + Math.floor(at / outs)]),
        shape: [ins, outs],
      };
      const stored = {
        gradWeight: expected[`grad.${name}.weight`],
        gradBias: expected[`grad.${name}.bias`],
        gradRootWeight,
      };
      assertClose(await download(grads), stored, 1e-5);
    }
  });
});
