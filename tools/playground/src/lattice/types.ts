import type { Sample } from '../../../../packages/fe-conv/examples/homogenize/surface.js';
import type { RawLayout } from '../../../../packages/fe-conv/examples/scan/raw.js';
import type { Cell } from '../../../../packages/fe-conv/examples/scan/volume.js';
import type { Shape } from './shapes.js';

export type { Cell };

export interface Settings {
  shape: Shape;
  side: number;
  thickness: number;
  rawSize: string;
  dtype: RawLayout['dtype'];
  invert: boolean;
}

/** The cell comes first, and then its moduli. */
export type Picture = { cell: Cell } | { surface: Sample[][]; largest: number };
