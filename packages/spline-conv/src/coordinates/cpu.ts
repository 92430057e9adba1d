import type { FloatType, Tensor } from '@ops/core';
import { type Call, stableSort } from '@ops/core/kernel';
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
  const targets = call.empty([result.size], 'int32');
  call.array(targets).set(edgesCpu(call, edgeIndex, nodes).targets);
  const sorted = stableSort(call, targets, nodes);
  const [keys, order] = [call.array(sorted.keys), call.array(sorted.values)];
  const degrees = new Int32Array(keys.length);
  let largest = 0;
  for (let begin = 0, end = 0; begin < keys.length; begin = end) {
    while (keys[end] === keys[begin]) end++;
    for (let position = begin; position < end; position++) degrees[order[position]] = end - begin;
    largest = Math.max(largest, end - begin);
  }
  const pseudo = call.array(result);
  for (let edge = 0; edge < degrees.length; edge++) pseudo[edge] = degrees[edge] / largest;
}
