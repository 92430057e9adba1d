import { pointsInBoxes, roiawarePool3d, roiawarePool3dBackward } from '@ops/roiaware-pool3d';

export const suite = {
  operators: {
    pointsInBoxes,
    roiawarePool3d,
    roiawarePool3dBackward,
  },
};
