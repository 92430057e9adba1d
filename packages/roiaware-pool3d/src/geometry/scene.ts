import type { FloatType, Tensor } from '@ops/core';
import type { Call } from '@ops/core/kernel';
import { CONVENTIONS, type Convention } from './convention.js';

/** A scene holds the checked boxes and points. The two batch tensors come together or not at all. */
export interface Scene {
  boxes: Tensor<FloatType>;
  points: Tensor<FloatType>;
  boxBatch: Tensor<'int32'> | undefined;
  pointBatch: Tensor<'int32'> | undefined;
  convention: Convention;
}

type SceneInputs = Partial<
  Record<'rois' | 'boxes' | 'points', Tensor<FloatType>> &
    Record<'roiBatch' | 'boxBatch' | 'pointBatch', Tensor<'int32'>>
>;

export function checkScene(call: Call<SceneInputs>, kind: 'roi' | 'box'): Scene {
  const batchName = kind === 'roi' ? 'roiBatch' : 'boxBatch';
  const boxes = call.inputs.float(kind === 'roi' ? 'rois' : 'boxes', ['N', 7]);
  const points = call.inputs.float('points', ['P', '3 or more']);
  const [, columns] = points.shape;
  if (columns < 3) call.fail('shape', `points must have at least 3 columns, but has ${columns}`);
  const batched = call.inputs.has(batchName) || call.inputs.has('pointBatch');
  return {
    boxes,
    points,
    boxBatch: batched ? call.inputs.int(batchName, ['N']) : undefined,
    pointBatch: batched ? call.inputs.int('pointBatch', ['P']) : undefined,
    convention: call.options.choice('convention', CONVENTIONS),
  };
}
