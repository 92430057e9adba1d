import { type Kernel, workgroupReduceSource } from '@ops/core/kernel';
import {
  CUT,
  EXPOSURE,
  MATCH,
  MAX_VALUE,
  MEDIAN,
  PROPAGATE,
  RATE,
  REFINE,
  SEARCH,
  SYNTHESIZE,
  TRANSITIONS,
} from '../settings.js';
import claim from './claim.wgsl';
import classify from './classify.wgsl';
import color from './color.wgsl';
import enlarge from './enlarge.wgsl';
import expose from './expose.wgsl';
import frames from './frames.wgsl';
import grid from './grid.wgsl';
import halve from './halve.wgsl';
import images from './images.wgsl';
import match from './match.wgsl';
import median from './median.wgsl';
import pack from './pack.wgsl';
import propagate from './propagate.wgsl';
import rate from './rate.wgsl';
import refine from './refine.wgsl';
import roundTrip from './round-trip.wgsl';
import search from './search.wgsl';
import synthesize from './synthesize.wgsl';

/** The side of the square of pixels that a workgroup takes. */
export const TILE = 16;
export const SEARCH_TILE = 4;
export const HALO = 2;

const SEARCH_LANES = 16;

/** The buffers of every pass that improves a flow at one level of the pyramid. */
const FLOW_PASS = { image0: 'read', image1: 'read', flow: 'read', out: 'write' } as const;

/** A bundler keeps an object that has a spread even if it is unused, but drops a call that is marked as pure. */
function merged(...groups: Record<string, number>[]): Record<string, number> {
  return Object.assign({}, ...groups);
}

export const exposeKernel = {
  name: 'motion-expose',
  source: [grid, frames, /* @__PURE__ */ workgroupReduceSource('total', { type: 'vec4f' }), expose],
  params: { batch: 'u32', height: 'u32', width: 'u32', channels: 'u32' },
  buffers: { frame0: 'read', frame1: 'read', exposures: 'write' },
  constants: /* @__PURE__ */ merged({ TILE }, EXPOSURE),
} as const satisfies Kernel;

export const packKernel = {
  name: 'motion-pack',
  source: [grid, color, frames, pack],
  params: { batch: 'u32', height: 'u32', width: 'u32', channels: 'u32' },
  buffers: { frame0: 'read', frame1: 'read', exposures: 'read', out0: 'write', out1: 'write' },
  constants: { TILE, MAX_VALUE },
  reportsFaults: true,
} as const satisfies Kernel;

export const halveKernel = {
  name: 'motion-halve',
  source: [grid, color, halve],
  params: { batch: 'u32', height: 'u32', width: 'u32', fineHeight: 'u32', fineWidth: 'u32' },
  buffers: { fine0: 'read', fine1: 'read', out0: 'write', out1: 'write' },
  constants: { TILE },
} as const satisfies Kernel;

export const enlargeKernel = {
  name: 'motion-enlarge',
  source: [grid, enlarge],
  params: {
    batch: 'u32',
    height: 'u32',
    width: 'u32',
    coarseHeight: 'u32',
    coarseWidth: 'u32',
    factor: 'f32',
    isPlanar: 'u32',
  },
  buffers: { flow: 'read', out: 'write' },
  constants: { TILE },
} as const satisfies Kernel;

export const searchKernel = {
  name: 'motion-search',
  source: [grid, color, images, match, search],
  params: { batch: 'u32', height: 'u32', width: 'u32' },
  buffers: FLOW_PASS,
  constants: /* @__PURE__ */ merged({ SEARCH_TILE, SEARCH_LANES }, MATCH, SEARCH),
} as const satisfies Kernel;

export const propagateKernel = {
  name: 'motion-propagate',
  source: [grid, color, images, match, propagate],
  params: { batch: 'u32', height: 'u32', width: 'u32', spacing: 'i32' },
  buffers: FLOW_PASS,
  constants: /* @__PURE__ */ merged({ TILE }, MATCH, PROPAGATE),
} as const satisfies Kernel;

export const medianKernel = {
  name: 'motion-median',
  source: [grid, color, images, median],
  params: { batch: 'u32', height: 'u32', width: 'u32', spacing: 'i32' },
  buffers: FLOW_PASS,
  constants: /* @__PURE__ */ merged({ TILE }, MEDIAN),
} as const satisfies Kernel;

export const refineKernel = {
  name: 'motion-refine',
  source: [grid, color, images, refine],
  params: { batch: 'u32', height: 'u32', width: 'u32', iterations: 'u32' },
  buffers: FLOW_PASS,
  constants: /* @__PURE__ */ merged({ TILE, HALO }, REFINE),
} as const satisfies Kernel;

export const rateKernel = {
  name: 'motion-rate',
  source: [grid, color, images, match, roundTrip, rate],
  params: { batch: 'u32', height: 'u32', width: 'u32', direction: 'u32' },
  buffers: { image0: 'read', image1: 'read', flow: 'read', reverse: 'read', ratings: 'write' },
  constants: /* @__PURE__ */ merged({ TILE }, MATCH, RATE),
} as const satisfies Kernel;

export const classifyKernel = {
  name: 'motion-classify',
  source: [
    grid,
    color,
    images,
    roundTrip,
    /* @__PURE__ */ workgroupReduceSource('total', { type: 'mat2x3f' }),
    classify,
  ],
  params: { batch: 'u32', height: 'u32', width: 'u32', spacing: 'i32' },
  buffers: { image0: 'read', image1: 'read', flow: 'read', reverse: 'read', transitions: 'write' },
  constants: /* @__PURE__ */ merged({ TILE }, CUT, TRANSITIONS),
} as const satisfies Kernel;

export const claimKernel = {
  name: 'motion-claim',
  source: [grid, claim],
  params: { batch: 'u32', height: 'u32', width: 'u32', indexBits: 'u32', t: 'f32' },
  buffers: { forward: 'read', backward: 'read', ratings: 'read', claims: 'write' },
  constants: { TILE },
} as const satisfies Kernel;

export const synthesizeKernel = {
  name: 'motion-synthesize',
  source: [grid, frames, synthesize],
  params: {
    batch: 'u32',
    height: 'u32',
    width: 'u32',
    channels: 'u32',
    level: 'u32',
    levelHeight: 'u32',
    levelWidth: 'u32',
    indexBits: 'u32',
    t: 'f32',
  },
  buffers: {
    frame0: 'read',
    frame1: 'read',
    forward: 'read',
    backward: 'read',
    ratings: 'read',
    claims: 'read',
    transitions: 'read',
    out: 'write',
  },
  constants: /* @__PURE__ */ merged({ TILE }, SYNTHESIZE, TRANSITIONS),
} as const satisfies Kernel;
