import type { FloatType, Tensor } from '@ops/core';
import { type Call, checkIndices, indexFault, type Kernel } from '@ops/core/kernel';
import gridSource from '../grid.wgsl';
import { TARGET_THREADS } from '../thresholds.js';
import type { Stencil } from './check.js';
import marchSource from './march.wgsl';
import packSource from './pack.wgsl';
import tableSource from './table.wgsl';

const THREADS = 128;
const PACK_THREADS = 64;
/** A packed stencil is nine lines of three blocks, as table.wgsl describes. */
const LINES = 9;
const VECTORS_PER_LINE = 7;
const PACKED_VECTORS = LINES * VECTORS_PER_LINE;
const MAX_CASES_PER_THREAD = 6;
const MAX_RUN = 6;

const packKernel = {
  name: 'pack-filters',
  source: [packSource, tableSource],
  constants: { THREADS: PACK_THREADS, LINES, VECTORS_PER_LINE },
  params: { typeCount: 'u32' },
  buffers: { filters: 'read', packed: 'write' },
} as const satisfies Kernel;

const marchKernel = {
  name: 'march',
  source: [marchSource, tableSource, gridSource],
  constants: { THREADS, VECTORS_PER_LINE },
  params: {
    sizeX: 'u32',
    sizeY: 'u32',
    sizeZ: 'u32',
    typeCount: 'u32',
    cases: 'u32',
    slices: 'u32',
    run: 'u32',
    threads: 'u32',
  },
  buffers: { filters: 'read', packed: 'read', types: 'read', field: 'read', out: 'write' },
  reportsFaults: true,
} as const satisfies Kernel;

/** Returns nothing if the table is so near the binding limit that its padding does not fit. */
function packFilters(call: Call, { filters, adjoint }: Stencil): Tensor<FloatType> | undefined {
  const [typeCount] = filters.shape;
  if (16 * PACKED_VECTORS * typeCount > call.maxBytes) return undefined;
  const packed = call.empty([PACKED_VECTORS, typeCount, 4], filters.dtype);
  call.dispatch(packKernel, {
    workgroups: Math.ceil((LINES * typeCount) / PACK_THREADS),
    buffers: { filters, packed },
    params: { typeCount },
    defines: { ADJOINT: adjoint },
  });
  return packed;
}

export function stencilGpu(call: Call, stencil: Stencil, out: Tensor<FloatType>): void {
  const { field, types, filters, boundary, adjoint } = stencil;
  const [batch, channels, sizeX, sizeY, sizeZ] = field.shape;
  const [typeCount] = filters.shape;
  if (field.size === 0 || typeCount === 0) {
    checkIndices(call, 'types', types, 0, typeCount - 1);
    return;
  }

  const cases = channels / 3;
  const slices = Math.ceil(cases / MAX_CASES_PER_THREAD);
  const longest = Math.min(Math.ceil((types.size * slices) / TARGET_THREADS), MAX_RUN);
  const runs = Math.ceil(sizeX / longest);
  const threads = batch * slices * runs * sizeY * sizeZ;
  const packed = packFilters(call, stencil);
  call.dispatch(marchKernel, {
    workgroups: Math.ceil(threads / THREADS),
    // Each result takes a multiplication and an addition for the 3 components of 27 neighbours.
    work: { flops: 2 * 3 * 27 * out.size },
    buffers: { filters, packed, types, field, out },
    params: { sizeX, sizeY, sizeZ, typeCount, cases, slices, run: Math.ceil(sizeX / runs), threads },
    defines: {
      CASES: Math.ceil(cases / slices),
      OPEN: boundary === 'open',
      ADJOINT: adjoint,
      PACKED: packed !== undefined,
    },
    faults: [indexFault('types', types, 0, typeCount - 1)],
  });
}
