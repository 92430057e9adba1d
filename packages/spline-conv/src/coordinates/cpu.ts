import type { FloatType, Tensor } from '@ops/core';
import type { Call } from '@ops/core/kernel';
import { edgesCpu } from '../graph/edges.js';
import { OFFSET_FAULT } from './fault.js';

type Floats = Tensor<FloatType>;

export function cartesianCpu(
  call: Call,
  edgeIndex: Tensor<'int32'>,
  positions: Floats,
  result: Floats,
): void {
  const [nodes, dimensions] = positions.shape;
  const { sources, targets } = edgesCpu(call, edgeIndex, nodes);
  const [places, pseudo] = [call.array(positions), call.array(result)];
  let largest = 0;
  for (let at = 0; at < pseudo.length; at++) {
    const [edge, axis] = [Math.floor(at / dimensions), at % dimensions];
    pseudo[at] = places[sources[edge] * dimensions + axis] - places[targets[edge] * dimensions + axis];
    if (!Number.isFinite(pseudo[at])) call.raise(OFFSET_FAULT, edge);
    largest = Math.max(largest, Math.abs(pseudo[at]));
  }
  for (let at = 0; at < pseudo.length; at++) pseudo[at] = pseudo[at] / (2 * largest || 1) + 0.5;
}

export function inDegreeCpu(call: Call, edgeIndex: Tensor<'int32'>, nodes: number, result: Floats): void {
  const { targets } = edgesCpu(call, edgeIndex, nodes);
  const degrees = new Int32Array(nodes);
  let largest = 0;
  for (const target of targets) largest = Math.max(largest, ++degrees[target]);
  call.array(result).set(Float64Array.from(targets, (target) => degrees[target] / largest));
}
