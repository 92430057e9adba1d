import type { FloatType, Tensor } from '@ops/core';
import type { Call } from '@ops/core/kernel';
import { probeSpacing, type Schedule } from '../settings.js';
import type { FramePair, Motion } from '../types.js';
import { buildPyramid, FLOPS, solve, tilesOf } from './estimate.js';
import { claimKernel, classifyKernel, rateKernel, synthesizeKernel } from './kernels.js';

export function findMotionGpu(call: Call, frames: FramePair, schedule: Schedule): Motion {
  const { levels, finest } = buildPyramid(call, frames, schedule);
  const swapped = levels.map(({ image0, image1 }) => ({ image0: image1, image1: image0 }));
  const forward = solve(call, levels, schedule);
  const backward = solve(call, swapped, schedule);
  const directions = [
    { flow: forward, reverse: backward, ...levels[0] },
    { flow: backward, reverse: forward, ...swapped[0] },
  ];

  const [batch, height, width] = forward.shape;
  const ratings = call.empty(forward.shape, 'int32');
  directions.forEach((buffers, direction) => {
    call.dispatch(rateKernel, {
      workgroups: tilesOf(forward.shape),
      buffers: { ratings, ...buffers },
      params: { batch, height, width, direction },
      work: { flops: FLOPS.rate * batch * height * width },
    });
  });
  const transitions = call.empty([forward.size > 0 ? batch : 0], 'int32');
  call.dispatch(classifyKernel, {
    workgroups: transitions.size,
    buffers: { transitions, ...directions[0] },
    params: { batch, height, width, spacing: probeSpacing({ height, width }) },
  });
  return { level: finest, forward, backward, ratings, transitions, ...frames };
}

export function synthesizeGpu(call: Call, motion: Motion, t: number): Tensor<FloatType> {
  const { frame0, frame1, level, forward, backward, ratings, transitions } = motion;
  const [batch, channels, height, width] = frame0.shape;
  const [, levelHeight, levelWidth] = forward.shape;
  const indexBits = 32 - Math.clz32(levelHeight * levelWidth);
  const claims = call.zeros(forward.shape, 'int32');
  call.dispatch(claimKernel, {
    workgroups: tilesOf(forward.shape),
    buffers: { forward, backward, ratings, claims },
    params: { batch, height: levelHeight, width: levelWidth, indexBits, t },
  });
  const out = call.empty(frame0.shape, frame0.dtype);
  call.dispatch(synthesizeKernel, {
    workgroups: tilesOf([batch, height, width]),
    buffers: { frame0, frame1, forward, backward, ratings, claims, transitions, out },
    params: { batch, height, width, channels, level, levelHeight, levelWidth, indexBits, t },
    work: { flops: FLOPS.synthesize * batch * height * width },
  });
  return out;
}
