import type { Tensor } from '@ops/core';
import type { Call } from '@ops/core/kernel';
import { finestLevel, levelSizes, type Schedule, type Size } from '../settings.js';
import { type FramePair, VALUE_FAULTS } from '../types.js';
import {
  enlargeKernel,
  exposeKernel,
  HALO,
  halveKernel,
  medianKernel,
  packKernel,
  propagateKernel,
  refineKernel,
  SEARCH_TILE,
  searchKernel,
  TILE,
} from './kernels.js';

/** [B, h, w, 2] */
export type Field = Tensor<'float32'>;

/** One level of both pyramids, each [B, h, w, 2] in words of two halves. */
export interface Level {
  image0: Tensor<'int32'>;
  image1: Tensor<'int32'>;
}

/** Roughly the arithmetic for one pixel, with which the core keeps each submit short. */
export const FLOPS = {
  search: 150_000,
  propagate: 10_000,
  median: 3000,
  refine: 8000,
  rate: 1500,
  synthesize: 12_000,
};

/** The workgroups that cover images of shape [B, h, w, …] with square tiles. */
export function tilesOf([batch, height, width]: readonly number[], side = TILE): number {
  return batch * Math.ceil(height / side) * Math.ceil(width / side);
}

function emptyLevel(call: Call, batch: number, { height, width }: Size): Level {
  const shape = [batch, height, width, 2];
  return { image0: call.empty(shape, 'int32'), image1: call.empty(shape, 'int32') };
}

function pack(call: Call, { frame0, frame1 }: FramePair): Level {
  const [batch, channels, height, width] = frame0.shape;
  const level = emptyLevel(call, batch, { height, width });
  const params = { batch, height, width, channels };
  const exposures = call.empty([frame0.size > 0 ? batch : 0, 4], 'float32');
  call.dispatch(exposeKernel, {
    workgroups: exposures.shape[0],
    buffers: { frame0, frame1, exposures },
    params,
  });
  call.dispatch(packKernel, {
    workgroups: tilesOf(level.image0.shape),
    buffers: { frame0, frame1, exposures, out0: level.image0, out1: level.image1 },
    params,
    faults: VALUE_FAULTS,
  });
  return level;
}

function halve(call: Call, fine: Level, { height, width }: Size): Level {
  const [batch, fineHeight, fineWidth] = fine.image0.shape;
  const level = emptyLevel(call, batch, { height, width });
  call.dispatch(halveKernel, {
    workgroups: tilesOf(level.image0.shape),
    buffers: { fine0: fine.image0, fine1: fine.image1, out0: level.image0, out1: level.image1 },
    params: { batch, height, width, fineHeight, fineWidth },
  });
  return level;
}

/** The levels that the schedule solves, from the finest, and that one's number. */
export function buildPyramid(
  call: Call,
  frames: FramePair,
  schedule: Schedule,
): { levels: Level[]; finest: number } {
  const [, , height, width] = frames.frame0.shape;
  const levels = [pack(call, frames)];
  for (const size of levelSizes({ height, width }).slice(1))
    levels.push(halve(call, levels[levels.length - 1], size));
  const finest = finestLevel({ height, width }, schedule);
  return { levels: levels.slice(finest), finest };
}

function enlarge(call: Call, flow: Field, factor: number, out: Tensor<'float32'>, isPlanar = false): void {
  const [batch, coarseHeight, coarseWidth] = flow.shape;
  const [height, width] = out.shape.slice(isPlanar ? 2 : 1);
  call.dispatch(enlargeKernel, {
    workgroups: tilesOf([batch, height, width]),
    buffers: { flow, out },
    params: { batch, height, width, coarseHeight, coarseWidth, factor, isPlanar: Number(isPlanar) },
  });
}

function solveLevel(
  call: Call,
  { image0, image1 }: Level,
  coarse: Field | undefined,
  searches: boolean,
  { passes }: Schedule,
): Field {
  const { shape } = image0;
  const [batch, height, width] = shape;
  const pixels = batch * height * width;
  let flow = coarse ? call.empty(shape, 'float32') : call.zeros(shape, 'float32');
  let spare = call.empty(shape, 'float32');
  /** The buffers of a pass, which reads the flow and writes the next. */
  const advance = (): Level & { flow: Field; out: Field } => {
    [flow, spare] = [spare, flow];
    return { image0, image1, flow: spare, out: flow };
  };

  if (coarse) enlarge(call, coarse, 2, flow);
  if (searches) {
    call.dispatch(searchKernel, {
      workgroups: tilesOf(shape, SEARCH_TILE),
      buffers: advance(),
      params: { batch, height, width },
      work: { flops: FLOPS.search * pixels },
    });
  }
  for (const [kind, amount] of passes) {
    const work = { flops: FLOPS[kind] * pixels };
    if (kind === 'refine') {
      const params = { batch, height, width, iterations: amount };
      call.dispatch(refineKernel, {
        workgroups: tilesOf(shape, TILE - 2 * HALO),
        buffers: advance(),
        params,
        work,
      });
    } else {
      const kernel = kind === 'median' ? medianKernel : propagateKernel;
      const params = { batch, height, width, spacing: amount };
      call.dispatch(kernel, { workgroups: tilesOf(shape), buffers: advance(), params, work });
    }
  }
  return flow;
}

/** The flow from image0 to image1 at the first of `levels`. */
export function solve(call: Call, levels: readonly Level[], schedule: Schedule): Field {
  const coarse = levels.length > 1 ? solve(call, levels.slice(1), schedule) : undefined;
  return solveLevel(call, levels[0], coarse, levels.length <= schedule.searches, schedule);
}

export function estimateFlowGpu(call: Call, frames: FramePair, schedule: Schedule): Tensor<'float32'> {
  const [batch, , height, width] = frames.frame0.shape;
  const out = call.empty([batch, 2, height, width], 'float32');
  const { levels, finest } = buildPyramid(call, frames, schedule);
  enlarge(call, solve(call, levels, schedule), 2 ** finest, out, true);
  return out;
}
