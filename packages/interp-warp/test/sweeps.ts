import {
  adaptiveWarp,
  adaptiveWarpBackward,
  estimateFlow,
  fromPixels,
  interpolateFrame,
  projectFlow,
  projectFlowBackward,
  splat,
  splatBackward,
  toPixels,
  warp,
  warpBackward,
} from '@ops/interp-warp';
import { subsets } from '@ops/testing/suite';

const channels = [1, 2, 3, 4, 9, 64];
const size = [
  [1, 5],
  [9, 33],
  [1080, 1920],
];

export const sweeps = {
  warp: {
    choices: {
      channels,
      size,
      dtype: ['float32', 'float16'],
      boundary: ['dain', 'zeros', 'border'],
      want: subsets(['gradImage', 'gradFlow']),
    },
    call(device, { channels, size, dtype, boundary, want }) {
      const inputs = {
        image: device.zeros([1, channels, ...size], dtype),
        flow: device.zeros([1, 2, ...size]),
      };
      warpBackward({ ...inputs, gradOut: warp(inputs, { boundary }) }, { boundary, want });
    },
  },
  adaptiveWarp: {
    choices: { channels, size, want: subsets(['gradImage', 'gradFlow', 'gradFilter']) },
    call(device, { channels, size, want }) {
      const [image, flow, filter] = [channels, 2, 16].map((planes) => device.zeros([1, planes, ...size]));
      const inputs = { image, flow, filter };
      adaptiveWarpBackward({ ...inputs, gradOut: adaptiveWarp(inputs) }, { want });
    },
  },
  projectFlow: {
    choices: {
      size,
      fillHoles: [false, true],
      wantWithDepth: [undefined, ...subsets(['gradFlow', 'gradDepth'])],
    },
    call(device, { size, fillHoles, wantWithDepth: want }) {
      const inputs = { flow: device.zeros([1, 2, ...size]), depth: want && device.zeros([1, 1, ...size]) };
      projectFlowBackward({ ...inputs, gradOut: projectFlow(inputs, { fillHoles }) }, { want });
    },
  },
  splat: {
    choices: { mode: ['sum', 'avg'], want: subsets(['gradImage', 'gradFlow']) },
    call(device, { mode, want }) {
      const [image, flow] = [3, 2].map((planes) => device.zeros([1, planes, 9, 33]));
      splatBackward({ image, flow, gradOut: splat({ image, flow }, { mode }) }, { mode, want });
    },
  },
  splatWithImportance: {
    choices: { mode: ['linear', 'soft'], want: subsets(['gradImage', 'gradFlow', 'gradImportance']) },
    call(device, { mode, want }) {
      const [image, flow, importance] = [3, 2, 1].map((planes) => device.zeros([1, planes, 9, 33]));
      const inputs = { image, flow, importance };
      splatBackward({ ...inputs, gradOut: splat(inputs, { mode }) }, { mode, want });
    },
  },
  interpolateFrame: {
    choices: { channels, size },
    call(device, { channels, size }) {
      const [frame0, frame1, flow] = [channels, channels, 2].map((planes) =>
        device.zeros([1, planes, ...size]),
      );
      interpolateFrame({ frame0, frame1, flow });
    },
  },
  motion: {
    choices: { channels: [1, 3], size, quality: ['fast', 'balanced', 'best'] },
    call(device, { channels, size, quality }) {
      const frame = device.zeros([1, channels, ...size]);
      estimateFlow({ frame0: frame, frame1: frame }, { quality });
      interpolateFrame({ frame0: frame, frame1: frame }, { quality });
    },
  },
  pixels: {
    choices: { dtype: ['float32', 'float16'] },
    async call(device, { dtype }) {
      const { shape } = fromPixels(device, { data: new Uint8Array(4 * 5 * 3), width: 5, height: 3 });
      await toPixels(device.zeros(shape, dtype));
    },
  },
};
