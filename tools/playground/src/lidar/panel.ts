import { slider, textField } from '../page/controls.js';
import type { PanelSpec } from '../page/panel.js';
import source from './pool.ts?raw';
import type { Picture, Settings } from './types.js';
import { lidarView } from './view.js';

const isCalibration = async (file: File): Promise<boolean> =>
  /^\s*(P\d\b|R0?_rect|Tr_velo_)/im.test(await file.slice(0, 4096).text());

export const lidarPanel: PanelSpec<Settings, Picture> = {
  job: 'lidar',
  title: 'LiDAR',
  package: '@ops/roiaware-pool3d',
  summary:
    "Cuts each detected object's box into a grid, and pools the points in each voxel, as Part-A2 does. It reads frames of KITTI.",
  code: [source],
  slots: [
    { label: 'Sweep', extensions: ['.bin', '.npy'], maxMegabytes: 32 },
    {
      label: 'Labels',
      extensions: ['.txt'],
      maxMegabytes: 1,
      recognises: async (file) => !(await isCalibration(file)),
    },
    { label: 'Calibration', extensions: ['.txt'], maxMegabytes: 1, recognises: isCalibration },
  ],
  controls: () => ({
    outSize: slider('Voxels a side', { min: 2, max: 24, value: 14, isLive: true }),
    columns: textField('Floats a point', '4; or 5 in a .pcd.bin', { only: 'files' }),
    frame: textField('Frame, if tracking', "From the sweep's name", { only: 'files' }),
  }),
  view: lidarView,
};
