import type { Scene as Sweep } from '../../../../packages/roiaware-pool3d/examples/lidar/scene.js';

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
}

export interface Picture extends Settings {
  scene: Sweep;
  voxels: Voxels;
}
