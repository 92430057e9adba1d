import type { Kernel } from '@ops/core/kernel';
import fixedPointSource from '../fixed-point.wgsl';
import { TILE_PARAMS } from '../tiles.js';
import tilesSource from '../tiles.wgsl';
import boundsSource from './bounds.wgsl';
import finishSource from './finish.wgsl';
import gatherSource from './gather.wgsl';
import highFanInSource from './high-fan-in.wgsl';
import overflowSource from './overflow.wgsl';
import stencilSource from './stencil.wgsl';
import tableSource from './table.wgsl';
import tasksSource from './tasks.wgsl';
import tileSumSource from './tile-sum.wgsl';
import tinySource from './tiny.wgsl';

type Access = Kernel['buffers'][string];

/** The kernels of one operator's backward. */
export type BackwardKernels = Readonly<Record<'bounds' | 'gather' | 'tileSum' | 'overflow' | 'tiny', Kernel>>;

/** Takes an operator's WGSL for `stencilOf`, and that of the kernel for its other gradients and the bounds pass. */
export function backwardKernels(operatorStencil: string, operatorBackward: string): BackwardKernels {
  const common = [operatorStencil, stencilSource, tableSource, tilesSource];
  const summing = (name: string, own: string[], status: Access, skipped: Access = 'read'): Kernel => ({
    name,
    source: [...own, tasksSource, fixedPointSource, ...common],
    params: TILE_PARAMS,
    buffers: {
      flow: 'read',
      filter: 'read',
      bounds: 'read',
      status,
      gradOut: 'read',
      wideSums: 'write',
      gradImage: 'write',
      skipped,
    },
  });
  return {
    bounds: {
      name: 'gradients-and-bounds',
      source: [operatorBackward, boundsSource, ...common],
      params: TILE_PARAMS,
      buffers: {
        flow: 'read',
        filter: 'read',
        bounds: 'write',
        status: 'write',
        image: 'read',
        gradOut: 'read',
        gradFlow: 'write',
        gradFilter: 'write',
      },
    },
    gather: summing('gather', [gatherSource], 'read', 'write'),
    tileSum: summing('scatter-tile-sum', [tileSumSource], 'write'),
    overflow: summing('scatter-overflow', [overflowSource, highFanInSource, finishSource], 'read'),
    tiny: {
      name: 'scatter-tiny',
      source: [tinySource, operatorStencil, stencilSource, tilesSource],
      params: TILE_PARAMS,
      buffers: { flow: 'read', filter: 'read', gradOut: 'read', gradImage: 'write' },
    },
  };
}
