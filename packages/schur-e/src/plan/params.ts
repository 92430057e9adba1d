export const PARAMS = {
  edges: 'u32',
  patchesPerFrame: 'u32',
  frames: 'u32',
  t0: 'u32',
  freeFrames: 'u32',
  firstFrame: 'u32',
  count: 'u32',
} as const;

export type Params = Record<keyof typeof PARAMS, number>;
