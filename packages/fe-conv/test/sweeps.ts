import { feConv, feConvBackward, feConvR, feConvRBackward, h8Types, homogenize } from '@ops/fe-conv';

const boundary = ['periodic', 'open'];

export const sweeps = {
  h8Types: {
    choices: { boundary },
    call: (device, options) => h8Types({ voxels: device.zeros([1, 4, 4, 4], 'int32') }, options),
  },
  feConvR: {
    choices: { side: [1, 16, 128], channels: [1, 4, 18], typeCount: [3, 256], dtype: ['float32', 'float16'] },
    call(device, { side, channels, typeCount, dtype }) {
      const inputs = {
        u: device.zeros([1, channels, side, side, side], dtype),
        types: device.zeros([1, 1, side, side, side], 'int32'),
        filters: device.zeros([typeCount, channels]),
      };
      feConvRBackward({ ...inputs, gradOut: feConvR(inputs) });
    },
  },
  feConv: {
    // The second table fits a binding of the default size, but not once it is padded.
    choices: { boundary, loadCases: [1, 2, 3, 4, 5, 6], typeCount: [256, 138_000] },
    call(device, { boundary, loadCases, typeCount }) {
      const inputs = {
        u: device.zeros([1, 3 * loadCases, 8, 8, 8]),
        types: device.zeros([1, 1, 8, 8, 8], 'int32'),
        filters: device.zeros([typeCount, 3, 3, 27]),
      };
      feConvBackward({ ...inputs, gradOut: feConv(inputs, { boundary }) }, { boundary });
    },
  },
  homogenize: {
    choices: { side: [2, 12, 40, 100] },
    call: (device, { side }) =>
      homogenize(
        { voxels: device.zeros([side, side, side], 'int32') },
        { youngsModulus: 1, poissonRatio: 0.3, maxIterations: 2 },
      ),
  },
};
