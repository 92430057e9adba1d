import type { FloatType, Tensor } from '@ops/core';
import type { Axis, Call, Fault } from '@ops/core/kernel';

export interface Cameras<D extends FloatType = FloatType> {
  /** [F, 7]: tx, ty, tz, qx, qy, qz, qw, from the world to the camera. */
  poses: Tensor<D>;
  /** [F · patchesPerFrame, 3, P, P]: planes of pixel x, pixel y and inverse depth. */
  patches: Tensor<D>;
  /** [F, 4]: fx, fy, cx, cy. Row 0 serves every frame. */
  intrinsics: Tensor<D>;
}

/** A GPU may flush any smaller float to 0. */
export const SMALLEST_NORMAL = 2 ** -126;

export const INTRINSICS_FAULT: Fault = {
  code: 'value',
  describe: () => 'row 0 of intrinsics (fx, fy, cx, cy) must be finite, and its focal lengths must not be 0',
};

/** Checks row 0 of the intrinsics on the CPU, as intrinsics.wgsl does on the GPU, and returns it. */
export function readIntrinsics(call: Call, { intrinsics }: Cameras): number[] {
  const row = [...call.array(intrinsics).subarray(0, 4)];
  const hasFocalLengths = Math.min(Math.abs(row[0]), Math.abs(row[1])) >= SMALLEST_NORMAL;
  if (!hasFocalLengths || !row.every(Number.isFinite)) call.raise(INTRINSICS_FAULT, 0);
  return row;
}

export function checkCameras<D extends FloatType>(call: Call<Cameras<D>>, side: Axis): Cameras<D> {
  return {
    poses: call.inputs.float('poses', ['F', 7]),
    patches: call.inputs.float('patches', ['K', 3, side, side]),
    intrinsics: call.inputs.float('intrinsics', ['F', 4]),
  };
}
