import type { Kernel } from '@ops/core/kernel';
import gridSource from '../../grid.wgsl';
import { BOTTOM_SIDE, BOTTOM_SWEEPS, CASES, RELAXATION } from '../method.js';
import activeSource from './active.wgsl';
import bottomSource from './bottom.wgsl';
import caseSource from './case.wgsl';
import coarsenSource from './coarsen.wgsl';
import initialResidualSource from './initial-residual.wgsl';
import levelSource from './level.wgsl';
import matrixSource from './matrix.wgsl';
import productSource from './product.wgsl';
import prolongSource from './prolong.wgsl';
import restrictSource from './restrict.wgsl';
import stencilSource from './stencil.wgsl';
import tableSource from './table.wgsl';
import transferSource from './transfer.wgsl';
import updateDirectionSource from './update-direction.wgsl';
import updateSolutionSource from './update-solution.wgsl';
import weightsSource from './weights.wgsl';

/** A workgroup takes whole nodes, in all their load cases. */
export const THREADS = 32 * CASES;
/** A coarse matrix is symmetric, so it stores only the taps from the centre on. */
export const STORED_TAPS = 14;
/** stencil.wgsl multiplies by the matrix, and then writes one of these. */
export const STENCIL_MODES = { PRODUCT: 0, RESIDUAL: 1, SWEEP: 2 };

const CONSTANTS = {
  CASES,
  THREADS,
  STORED_TAPS,
  ...STENCIL_MODES,
  RELAXATION,
  BOTTOM_SWEEPS,
  BOTTOM_NODES: BOTTOM_SIDE ** 3,
};

/** level.wgsl explains these parameters. */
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
  tilesPerWorkgroup: 'u32',
  mode: 'u32',
} as const;

const ACTIVE = { cases: 'read', weights: 'read' } as const;
const MATRIX = { types: 'read', blocks: 'read' } as const;

export const tableKernel = {
  name: 'stencil-table',
  source: [tableSource],
  params: {},
  buffers: { contributions: 'read', table: 'write' },
} as const satisfies Kernel;

export const weightsKernel = {
  name: 'smoother-weights',
  source: [weightsSource, matrixSource, levelSource, gridSource],
  constants: CONSTANTS,
  params: PARAMS,
  buffers: { ...MATRIX, weights: 'write', guess: 'write', output: 'write' },
} as const satisfies Kernel;

export const coarsenKernel = {
  name: 'coarsen',
  source: [coarsenSource, matrixSource, transferSource, levelSource, gridSource],
  constants: CONSTANTS,
  params: PARAMS,
  buffers: { ...MATRIX, weights: 'read', coarseBlocks: 'write' },
} as const satisfies Kernel;

export const stencilKernel = {
  name: 'stencil',
  source: [stencilSource, productSource, matrixSource, activeSource, caseSource, levelSource, gridSource],
  constants: CONSTANTS,
  params: PARAMS,
  buffers: { ...MATRIX, ...ACTIVE, u: 'read', load: 'read', out: 'write', partials: 'write' },
} as const satisfies Kernel;

export const bottomKernel = {
  name: 'bottom-solve',
  source: [bottomSource, productSource, matrixSource, activeSource, caseSource, levelSource, gridSource],
  constants: CONSTANTS,
  params: PARAMS,
  buffers: { ...MATRIX, ...ACTIVE, load: 'read', out: 'write' },
} as const satisfies Kernel;

export const restrictKernel = {
  name: 'restrict',
  source: [restrictSource, transferSource, activeSource, caseSource, levelSource, gridSource],
  constants: CONSTANTS,
  params: PARAMS,
  buffers: { residual: 'read', coarseLoad: 'write', ...ACTIVE, coarseGuess: 'write' },
} as const satisfies Kernel;

export const prolongKernel = {
  name: 'prolong',
  source: [prolongSource, transferSource, activeSource, caseSource, levelSource, gridSource],
  constants: CONSTANTS,
  params: PARAMS,
  buffers: { coarseOutput: 'read', guess: 'write', ...ACTIVE },
} as const satisfies Kernel;

export const initialResidualKernel = {
  name: 'initial-residual',
  source: [initialResidualSource, levelSource],
  constants: CONSTANTS,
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

export const updateDirectionKernel = {
  name: 'update-direction',
  source: [updateDirectionSource, activeSource, caseSource, levelSource],
  constants: CONSTANTS,
  params: PARAMS,
  buffers: { preconditioned: 'read', direction: 'write', ...ACTIVE },
} as const satisfies Kernel;

export const updateSolutionKernel = {
  name: 'update-solution',
  source: [updateSolutionSource, activeSource, caseSource, levelSource],
  constants: CONSTANTS,
  params: PARAMS,
  buffers: { direction: 'read', product: 'read', ...ACTIVE, chi: 'write', residual: 'write', guess: 'write' },
} as const satisfies Kernel;
