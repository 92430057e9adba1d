import type { Defines, Kernel } from '@ops/core/kernel';
import fixedPointSource from '../fixed-point.wgsl';
import { tiledKernel } from '../tiles.js';
import fittedBinsSource from './bins-fitted.wgsl';
import fixedBinsSource from './bins-fixed.wgsl';
import boundsSource from './bounds.wgsl';
import { BOX_WORDS, DESTINATION, FEW_CHANNELS, MAX_SPREAD, PITCH, STRIPS } from './constants.js';
import finishSource from './finish.wgsl';
import gatherSource from './gather.wgsl';
import highFanInSource from './high-fan-in.wgsl';
import overflowSource from './overflow.wgsl';
import stencilSource from './stencil.wgsl';
import tableSource from './table.wgsl';
import tasksSource from './tasks.wgsl';
import tileSumSource from './tile-sum.wgsl';
import tinySource from './tiny.wgsl';

/** Each piece of WGSL comes with the buffers that it declares. */
interface Piece {
  source: string[];
  buffers: Kernel['buffers'];
}

/** An operator brings these to the scatter. */
export interface OperatorShaders {
  /** This piece defines `stencilOf`, as stencil.wgsl describes. */
  stencil: Piece;
  /** This is the entry point that finds the other gradients, and calls bounds.wgsl. */
  gradients: Piece;
  constants?: Defines;
}

export type BackwardKernels = Readonly<
  Record<'boundsOfFew' | 'boundsOfMany' | 'gather' | 'tileSum' | 'overflow' | 'tiny', Kernel>
>;

export function backwardKernels({ stencil, gradients, constants }: OperatorShaders): BackwardKernels {
  const kernel = (name: string, source: string[], buffers: Kernel['buffers']): Kernel =>
    tiledKernel({
      name,
      source: [...source, ...stencil.source, stencilSource],
      buffers: { ...stencil.buffers, gradOut: 'read', ...buffers },
      constants: { BOX_WORDS, DESTINATION, FEW_CHANNELS, MAX_SPREAD, PITCH, STRIPS, ...constants },
    });
  const summing = (name: string, source: string[], buffers: Kernel['buffers']): Kernel =>
    kernel(name, [...source, tasksSource, tableSource, fixedPointSource], {
      bounds: 'read',
      wideSums: 'write',
      gradImage: 'write',
      ...buffers,
    });
  const bounding = (binsSource: string): Kernel =>
    kernel('gradients-and-bounds', [...gradients.source, binsSource, boundsSource, tableSource], {
      bounds: 'write',
      status: 'write',
      ...gradients.buffers,
    });
  return {
    boundsOfFew: bounding(fixedBinsSource),
    boundsOfMany: bounding(fittedBinsSource),
    gather: summing('gather', [gatherSource], { skipped: 'write' }),
    tileSum: summing('scatter-tile-sum', [tileSumSource], { status: 'write', skipped: 'read' }),
    overflow: summing('scatter-overflow', [overflowSource, highFanInSource, finishSource], {
      status: 'read',
    }),
    tiny: kernel('scatter-tiny', [tinySource], { gradImage: 'write' }),
  };
}
