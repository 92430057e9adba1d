import type { Scene as Sweep } from '@ops/jobs/lidar/scene';

export type { Sweep };

export interface Voxels {
  /** Rows of box, x, y, z. */
  coords: Int32Array;
  counts: Int32Array;
  /** Rows as wide as the sweep's. */
  means: Float32Array;
}

export interface Settings {
  outSize: number;
  columns: string;
  frame: string;
}

export interface Picture extends Pick<Settings, 'outSize'> {
  scene: Sweep;
  voxels: Voxels;
}
