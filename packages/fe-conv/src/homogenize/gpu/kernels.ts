import type { Kernel } from '@ops/core/kernel';
import gridSource from '../../grid.wgsl';
import advanceSource from './advance.wgsl';
import bottomSource from './bottom.wgsl';
import caseSource from './case.wgsl';
import coarsenSource from './coarsen.wgsl';
import levelSource from './level.wgsl';
import liveSource from './live.wgsl';
import matrixSource from './matrix.wgsl';
import productSource from './product.wgsl';
import prolongSource from './prolong.wgsl';
import restrictSource from './restrict.wgsl';
import startSource from './start.wgsl';
import stencilSource from './stencil.wgsl';
import tableSource from './table.wgsl';
import transferSource from './transfer.wgsl';
import turnSource from './turn.wgsl';
import weightsSource from './weights.wgsl';

/** As in level.wgsl. */
export const THREADS = 192;
export const PARAMS = {
  sizeX: 'u32',
  sizeY: 'u32',
  sizeZ: 'u32',
  nodes: 'u32',
  coarseX: 'u32',
  coarseY: 'u32',
  coarseZ: 'u32',
  coarseNodes: 'u32',
  tileX: 'u32',
  tileY: 'u32',
  tileZ: 'u32',
  turns: 'u32',
  job: 'u32',
} as const;

const LIVE = { cases: 'read', weights: 'read' } as const;
const MATRIX = { types: 'read', blocks: 'read' } as const;

export const tableKernel = {
  name: 'table',
  source: [tableSource],
  params: {},
  buffers: { shares: 'read', table: 'write' },
} as const satisfies Kernel;

export const weightsKernel = {
  name: 'weights',
  source: [weightsSource, matrixSource, levelSource, gridSource],
  params: PARAMS,
  buffers: { ...MATRIX, weights: 'write', guess: 'write', answer: 'write' },
} as const satisfies Kernel;

export const coarsenKernel = {
  name: 'coarsen',
  source: [coarsenSource, matrixSource, transferSource, levelSource, gridSource],
  params: PARAMS,
  buffers: { ...MATRIX, weights: 'read', coarseBlocks: 'write' },
} as const satisfies Kernel;

export const stencilKernel = {
  name: 'stencil',
  source: [stencilSource, productSource, matrixSource, liveSource, caseSource, levelSource, gridSource],
  params: PARAMS,
  buffers: { ...MATRIX, ...LIVE, u: 'read', load: 'read', out: 'write', partials: 'write' },
} as const satisfies Kernel;

export const bottomKernel = {
  name: 'bottom',
  source: [bottomSource, productSource, matrixSource, liveSource, caseSource, levelSource, gridSource],
  params: PARAMS,
  buffers: { ...MATRIX, ...LIVE, load: 'read', out: 'write' },
} as const satisfies Kernel;

export const restrictKernel = {
  name: 'restrict',
  source: [restrictSource, transferSource, liveSource, caseSource, levelSource, gridSource],
  params: PARAMS,
  buffers: { residual: 'read', coarseLoad: 'write', ...LIVE, coarseGuess: 'write' },
} as const satisfies Kernel;

export const prolongKernel = {
  name: 'prolong',
  source: [prolongSource, transferSource, liveSource, caseSource, levelSource, gridSource],
  params: PARAMS,
  buffers: { coarseAnswer: 'read', guess: 'write', ...LIVE },
} as const satisfies Kernel;

export const startKernel = {
  name: 'start',
  source: [startSource, levelSource],
  params: PARAMS,
  buffers: {
    weights: 'read',
    types: 'read',
    faceLoads: 'read',
    residual: 'write',
    guess: 'write',
    direction: 'write',
    chi: 'write',
  },
} as const satisfies Kernel;

export const turnKernel = {
  name: 'turn',
  source: [turnSource, liveSource, caseSource, levelSource],
  params: PARAMS,
  buffers: { answer: 'read', direction: 'write', ...LIVE },
} as const satisfies Kernel;

export const advanceKernel = {
  name: 'advance',
  source: [advanceSource, liveSource, caseSource, levelSource],
  params: PARAMS,
  buffers: { direction: 'read', product: 'read', ...LIVE, chi: 'write', residual: 'write', guess: 'write' },
} as const satisfies Kernel;
