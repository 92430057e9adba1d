import { pointsInBoxes, roiawarePool3d, roiawarePool3dBackward } from '@ops/roiaware-pool3d';
import { testCases } from '@ops/testing/suite';

testCases('roiaware-pool3d', new URL('cases', import.meta.url), {
  pointsInBoxes,
  roiawarePool3d,
  roiawarePool3dBackward,
});
