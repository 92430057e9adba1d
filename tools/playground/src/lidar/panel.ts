import { slider } from '../page/controls.js';
import type { PanelSpec } from '../page/panel.js';
import source from './pool.ts?raw';
import type { Picture, Settings } from './types.js';
import { lidarView } from './view.js';

const isCalibration = (start: string): boolean => /^\s*(P\d|R0_rect|Tr_velo_to_cam)\b/im.test(start);

export const lidarPanel: PanelSpec<Settings, Picture> = {
  job: 'lidar',
  title: 'LiDAR',
  package: '@ops/roiaware-pool3d',
  summary:
    "Cuts each detected object's box into a grid, and pools the points in each voxel, as Part-A2 does. It reads frames of KITTI.",
  code: [source],
  slots: [
    { label: 'Sweep', extensions: ['.bin'], mostMegabytes: 32 },
    { label: 'Labels', extensions: ['.txt'], mostMegabytes: 1, recognises: (start) => !isCalibration(start) },
    { label: 'Calibration', extensions: ['.txt'], mostMegabytes: 1, recognises: isCalibration },
  ],
  controls: () => ({ outSize: slider('Voxels a side', { min: 2, max: 24, value: 14, isLive: true }) }),
  view: lidarView,
};
