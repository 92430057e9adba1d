import { type AsyncCall, type Kernel, searchSource, segmentStarts } from '@ops/core/kernel';
import { MATRIX_SOURCES, PARAMS, type Params, paramsOf } from '../matrix/gpu.js';
import { distinctPairs, newPairs } from '../pairs/gpu.js';
import type { Structure, Tables } from '../plan/structure.js';
import type { Ints } from '../tensors.js';
import fanSource from './fan.wgsl';
import meetingsSource from './meetings.wgsl';
import mirrorSource from './mirror.wgsl';
import rangesSource from './ranges.wgsl';
import { listTiles, TILE_INTS } from './tiles.js';

const rangesKernel = {
  name: 'free-ranges',
  source: [rangesSource, /* @__PURE__ */ searchSource('below'), ...MATRIX_SOURCES],
  params: PARAMS,
  buffers: { blocks: 'read', values: 'read', sourceStarts: 'read', ranges: 'write' },
} as const satisfies Kernel;

const meetingsKernel = {
  name: 'list-meetings',
  source: [meetingsSource, fanSource, ...MATRIX_SOURCES],
  params: PARAMS,
  buffers: { blocks: 'read', values: 'read', fans: 'read', firsts: 'write', seconds: 'write' },
} as const satisfies Kernel;

const mirrorKernel = {
  name: 'mirror-pairs',
  source: [mirrorSource],
  params: { count: 'u32' },
  buffers: { pairs: 'read', firsts: 'write', seconds: 'write' },
} as const satisfies Kernel;

/** Which free frames share a source, and so the pattern of E Q Eᵀ. Frames count from t0. */
export interface Coupling {
  /** The meetings, a workgroup's worth in each row: see tiles.ts. */
  tiles: Ints;
  /** Of each meeting, when they are sorted by their pair of frames and then by source. */
  positions: Ints;
  /** [n, 2], sorted. */
  upperPairs: Ints;
  /** One more than the position of each upper pair's first meeting, and than their count. */
  meetingStarts: Ints;
  /** Of both triangles, sorted, with where each row's begin. */
  pairs: Ints;
  rowStarts: Ints;
}

/** The meetings are counted on the host, where their sum cannot wrap. */
async function findFans(
  call: AsyncCall,
  blocks: Ints,
  { sourceStarts }: Tables,
  params: Params,
): Promise<{ fans: Int32Array; meetings: number }> {
  const ranges = call.empty([params.sources, 2], 'int32');
  call.dispatch(rangesKernel, {
    workgroups: Math.ceil(params.sources / 256),
    buffers: { blocks, values: undefined, sourceStarts, ranges },
    params,
  });
  const found = await call.read(ranges);
  const fans = new Int32Array(3 * params.sources);
  let meetings = 0;
  for (let source = 0; source < params.sources; source++) {
    const count = found[2 * source + 1];
    fans.set([found[2 * source], count, meetings], 3 * source);
    meetings += (count * (count + 1)) / 2;
  }
  return { fans, meetings };
}

function tableOf(call: AsyncCall, values: Int32Array, columns: number): Ints {
  const table = call.empty([values.length / columns, columns], 'int32');
  table.write(values);
  return table;
}

export async function findCoupling(call: AsyncCall, structure: Structure, tables: Tables): Promise<Coupling> {
  const { blocks } = structure;
  const params = paramsOf(structure, tables);
  const { fans, meetings } = await findFans(call, blocks, tables, params);
  const met = newPairs(call, meetings);
  call.dispatch(meetingsKernel, {
    workgroups: params.sources,
    buffers: { blocks, values: undefined, fans: tableOf(call, fans, 3), ...met },
    params,
  });
  const tiles = tableOf(call, listTiles(fans), TILE_INTS);
  const upper = await distinctPairs(call, met, params.freeFrames);

  const count = upper.firsts.size;
  const mirrored = newPairs(call, 2 * count);
  call.dispatch(mirrorKernel, {
    workgroups: Math.ceil(count / 256),
    buffers: { pairs: upper.pairs, ...mirrored },
    params: { count },
  });
  const both = await distinctPairs(call, mirrored, params.freeFrames);
  return {
    tiles,
    positions: upper.positions,
    upperPairs: upper.pairs,
    meetingStarts: segmentStarts(call, upper.headsBefore, count, 1),
    pairs: both.pairs,
    rowStarts: segmentStarts(call, both.firsts, params.freeFrames),
  };
}
