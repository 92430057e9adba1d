import { searchSource } from '@ops/core/kernel';
import blocksSource from './blocks.wgsl';

export const BLOCKS_SOURCES = [blocksSource, /* @__PURE__ */ searchSource('pairUpTo', 'vec2u')] as const;
