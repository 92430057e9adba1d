import type { FloatType, Tensor } from '@ops/core';
import type { Axis, Call } from '@ops/core/kernel';

export interface Cameras<D extends FloatType = FloatType> {
  /** [F, 7]: tx, ty, tz, qx, qy, qz, qw, from the world to the camera. */
  poses: Tensor<D>;
  /** [F · patchesPerFrame, 3, P, P]: planes of pixel x, pixel y and inverse depth. */
  patches: Tensor<D>;
  /** [F, 4]: fx, fy, cx, cy. Row 0 serves every frame. */
  intrinsics: Tensor<D>;
}

export function checkCameras<D extends FloatType>(call: Call<Cameras<D>>, side: Axis): Cameras<D> {
  return {
    poses: call.inputs.float('poses', ['F', 7]),
    patches: call.inputs.float('patches', ['K', 3, side, side]),
    intrinsics: call.inputs.float('intrinsics', ['F', 4]),
  };
}
