import type { Kernel } from '@ops/core/kernel';
import fixedPointSource from '../fixed-point.wgsl';
import { TILE_PARAMS } from '../tiles.js';
import tilesSource from '../tiles.wgsl';
import crowdedSource from './crowded.wgsl';
import finishSource from './finish.wgsl';
import gatherSource from './gather.wgsl';
import leftoversSource from './leftovers.wgsl';
import ownedSource from './owned.wgsl';
import routesSource from './routes.wgsl';
import stencilSource from './stencil.wgsl';
import sumsSource from './sums.wgsl';
import surveySource from './survey.wgsl';
import tinySource from './tiny.wgsl';

type Access = Kernel['buffers'][string];

/** The kernels of one operator's backward. */
export type BackwardKernels = Readonly<Record<'survey' | 'gather' | 'owned' | 'leftovers' | 'tiny', Kernel>>;

/** From an operator's WGSL for `stencilOf`, and for the kernel that finds its other gradients and surveys. */
export function backwardKernels(operatorStencil: string, operatorBackward: string): BackwardKernels {
  const common = [operatorStencil, stencilSource, routesSource, tilesSource];
  const summing = (name: string, own: string[], leftovers: Access, declined: Access = 'read'): Kernel => ({
    name,
    source: [...own, sumsSource, fixedPointSource, ...common],
    params: TILE_PARAMS,
    buffers: {
      flow: 'read',
      filter: 'read',
      routes: 'read',
      leftovers,
      gradOut: 'read',
      longSums: 'write',
      gradImage: 'write',
      declined,
    },
  });
  return {
    survey: {
      name: 'gradients-and-survey',
      source: [operatorBackward, surveySource, ...common],
      params: TILE_PARAMS,
      buffers: {
        flow: 'read',
        filter: 'read',
        routes: 'write',
        leftovers: 'write',
        image: 'read',
        gradOut: 'read',
        gradFlow: 'write',
        gradFilter: 'write',
      },
    },
    gather: summing('gather', [gatherSource], 'read', 'write'),
    owned: summing('scatter-owned', [ownedSource], 'write'),
    leftovers: summing('scatter-leftovers', [leftoversSource, crowdedSource, finishSource], 'read'),
    tiny: {
      name: 'scatter-tiny',
      source: [tinySource, operatorStencil, stencilSource, tilesSource],
      params: TILE_PARAMS,
      buffers: { flow: 'read', filter: 'read', gradOut: 'read', gradImage: 'write' },
    },
  };
}
