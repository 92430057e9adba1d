import type { RawLayout } from '@ops/jobs/scan/raw';
import type { Sample } from '@ops/jobs/stiffness/surface';
import type { Cell } from '@ops/synthetic/cell';
import type { Shape } from './shapes.js';

export type { Cell };

export interface Settings {
  shape: Shape;
  side: number;
  thickness: number;
  rawSize: string;
  dtype: RawLayout['dtype'];
  threshold: string;
  voxelSize: string;
  invert: boolean;
}

/** The cell comes first, and then its moduli. */
export type Picture = { cell: Cell } | { surface: Sample[][]; largest: number };
