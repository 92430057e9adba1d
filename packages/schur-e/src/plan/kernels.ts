import type { Kernel } from '@ops/core/kernel';
import edgesSource from '../edges.wgsl';
import type { Ints } from '../pairs/index.js';
import paramsSource from './params.wgsl';
import type { Tables } from './structure.js';

/** The `Params` of params.wgsl. */
const PARAMS = {
  edges: 'u32',
  patchesPerFrame: 'u32',
  frames: 'u32',
  t0: 'u32',
  freeFrames: 'u32',
  firstFrame: 'u32',
  count: 'u32',
} as const;

export type Params = Record<keyof typeof PARAMS, number>;

type Described<Buffers> = Pick<Kernel, 'name' | 'source'> & { params: typeof PARAMS; buffers: Buffers };

export function planKernel<const Buffers extends Kernel['buffers']>(
  name: string,
  source: string[],
  buffers: Buffers,
): Described<Buffers> {
  return { name, source: [...source, paramsSource], params: PARAMS, buffers };
}

const EDGES = { ii: 'read', jj: 'read', kk: 'read' } as const;

/** One that binds the edges first. */
export function edgeKernel<const Buffers extends Kernel['buffers']>(
  name: string,
  source: string[],
  buffers: Buffers,
): Described<typeof EDGES & Buffers> {
  return planKernel(name, [...source, edgesSource], { ...EDGES, ...buffers });
}

/** What either way of finding the blocks gives. */
export interface Found extends Omit<Tables, 'firstRepeat'> {
  blocks: Ints;
  patches: Ints;
  endFrame: number;
  /** Whether two edges have the same patch and target. */
  repeats: boolean;
}
