import { type AsyncCall, type Kernel, searchSource, segmentStarts } from '@ops/core/kernel';
import { MATRIX_SOURCES, PARAMS, type Params, paramsOf } from '../matrix/gpu.js';
import { distinctPairs, newPairs } from '../pairs/gpu.js';
import type { Coupling, Structure, Tables } from '../plan/structure.js';
import type { Ints } from '../tensors.js';
import { THREADS, workgroupsFor } from '../threads.js';
import blockPairsSource from './block-pairs.wgsl';
import mirrorSource from './mirror.wgsl';
import rangesSource from './ranges.wgsl';
import termIndexSource from './term-index.wgsl';
import { FREE_BLOCKS, listTiles, TILE } from './tiles.js';

const rangesKernel = {
  name: 'free-ranges',
  source: [rangesSource, /* @__PURE__ */ searchSource('below'), ...MATRIX_SOURCES],
  params: PARAMS,
  buffers: { blocks: 'read', values: 'read', sourceStarts: 'read', ranges: 'write' },
  constants: { THREADS },
} as const satisfies Kernel;

const blockPairsKernel = {
  name: 'list-block-pairs',
  source: [blockPairsSource, termIndexSource, FREE_BLOCKS.source, ...MATRIX_SOURCES],
  params: PARAMS,
  buffers: { blocks: 'read', values: 'read', freeBlocks: 'read', firsts: 'write', seconds: 'write' },
} as const satisfies Kernel;

const mirrorKernel = {
  name: 'mirror-pairs',
  source: [mirrorSource],
  params: { count: 'u32' },
  buffers: { pairs: 'read', firsts: 'write', seconds: 'write' },
  constants: { THREADS },
} as const satisfies Kernel;

/** The terms are counted on the host, where their sum cannot wrap. */
async function findFreeBlocks(
  call: AsyncCall,
  blocks: Ints,
  { sourceStarts }: Tables,
  params: Params,
): Promise<{ freeBlocks: Int32Array; terms: number }> {
  const ranges = call.empty([params.sources, 2], 'int32');
  call.dispatch(rangesKernel, {
    workgroups: workgroupsFor(params.sources),
    buffers: { blocks, values: undefined, sourceStarts, ranges },
    params,
  });
  const found = await call.read(ranges);
  const freeBlocks = new Int32Array(FREE_BLOCKS.words * params.sources);
  let terms = 0;
  for (let source = 0; source < params.sources; source++) {
    const count = found[2 * source + 1];
    const at = FREE_BLOCKS.words * source;
    freeBlocks[at + FREE_BLOCKS.at.first] = found[2 * source];
    freeBlocks[at + FREE_BLOCKS.at.count] = count;
    freeBlocks[at + FREE_BLOCKS.at.firstTerm] = terms;
    terms += (count * (count + 1)) / 2;
  }
  return { freeBlocks, terms };
}

function tableOf(call: AsyncCall, values: Int32Array, columns: number): Ints {
  const table = call.empty([values.length / columns, columns], 'int32');
  table.write(values);
  return table;
}

export async function findCoupling(call: AsyncCall, structure: Structure, tables: Tables): Promise<Coupling> {
  const { blocks } = structure;
  const params = paramsOf(structure, tables);
  const { freeBlocks, terms } = await findFreeBlocks(call, blocks, tables, params);
  const framePairs = newPairs(call, terms);
  call.dispatch(blockPairsKernel, {
    workgroups: params.sources,
    buffers: {
      blocks,
      values: undefined,
      freeBlocks: tableOf(call, freeBlocks, FREE_BLOCKS.words),
      ...framePairs,
    },
    params,
  });
  const tiles = tableOf(call, listTiles(freeBlocks), TILE.words);
  const upper = await distinctPairs(call, framePairs, params.freeFrames);

  const count = upper.firsts.size;
  const mirrored = newPairs(call, 2 * count);
  call.dispatch(mirrorKernel, {
    workgroups: workgroupsFor(count),
    buffers: { pairs: upper.pairs, ...mirrored },
    params: { count },
  });
  const both = await distinctPairs(call, mirrored, params.freeFrames);
  return {
    tiles,
    positions: upper.positions,
    upperPairs: upper.pairs,
    termStarts: segmentStarts(call, upper.headsBefore, count, 1),
    pairs: both.pairs,
    rowStarts: segmentStarts(call, both.firsts, params.freeFrames),
  };
}
