import type { Flow, Pixels } from '@ops/interp-warp';

export const SCENES = ['Balloons', 'Waves'] as const;
/** Enough for 3840×2160. */
export const MAX_FLOW_MEGABYTES = 70;

export interface Settings {
  t: number;
  scene: (typeof SCENES)[number];
}

export interface Clip {
  frames: ImageBitmap[];
  flow: Flow;
}

/** The two frames and their flow come once, and then each frame between them. */
export type Picture = { frames: ImageBitmap[]; flow: Pixels } | { between: ImageBitmap };
