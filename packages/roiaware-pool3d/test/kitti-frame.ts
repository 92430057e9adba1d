// A camera 1 m ahead of the LiDAR, with x to the right, y down and z forward.
export const CALIB =
  'P0: 1 0 0 0 0 1 0 0 0 0 1 0\nR0_rect: 1 0 0 0 1 0 0 0 1\nTr_velo_to_cam: 0 -1 0 0 0 0 -1 0 1 0 0 -1\n';
export const LABELS =
  'Van 0 0 0 1 2 3 4 2 1.5 4 3 1.75 10 0\nDontCare -1 -1 -10 1 2 3 4 -1 -1 -1 -1000 -1000 -1000 -10\n';
