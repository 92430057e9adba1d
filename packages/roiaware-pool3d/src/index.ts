export type { Convention } from './geometry/convention.js';
export { type KittiBoxes, readKittiBoxes } from './kitti.js';
export {
  type PoolInputs,
  type PoolMode,
  type PoolOptions,
  type PoolResults,
  roiawarePool3d,
  roiawarePool3dBackward,
} from './pool/index.js';
