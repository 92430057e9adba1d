import {
  adaptiveWarp,
  adaptiveWarpBackward,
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
import { disposeResult, run } from '@ops/testing';
import {
  crampedDevice,
  crampedHalfDevice,
  expectEachClose,
  expectReference,
  expectRefusal,
  HALF_TOLERANCE,
  repeated,
  requireHardware,
  useDevice,
  withHalves,
} from '@ops/testing/suite';
import { describe, expect, it } from 'vitest';
import { exactScene } from './scenes.js';

const CRAMPED_BYTES = 4096;
/** A tall image repeats after this many rows. No flow reaches further. */
const PERIOD = 8;

const cpu = useDevice({ backend: 'cpu' });
const eachOf = (tensors, change) =>
  Object.fromEntries(Object.entries(tensors).map(([name, tensor]) => [name, change(tensor)]));

/** Each operator with its backward, the inputs that they take, and the planes of the largest. */
const OPERATORS = {
  warp: {
    planes: 2,
    names: ['image', 'flow', 'gradOut'],
    call: ({ gradOut, ...inputs }) => ({ out: warp(inputs), ...warpBackward({ ...inputs, gradOut }) }),
  },
  adaptiveWarp: {
    planes: 16,
    names: ['image', 'flow', 'filter', 'gradOut'],
    call: ({ gradOut, ...inputs }) => ({
      out: adaptiveWarp(inputs),
      ...adaptiveWarpBackward({ ...inputs, gradOut }),
    }),
  },
  projectFlow: {
    planes: 2,
    names: ['flow', 'depth', 'gradProjected'],
    call: ({ gradProjected: gradOut, ...inputs }) => ({
      out: projectFlow(inputs, { fillHoles: true }),
      ...projectFlowBackward({ ...inputs, gradOut }),
    }),
  },
  splat: {
    planes: 2,
    names: ['image', 'flow', 'depth', 'gradOut'],
    call: ({ gradOut, depth: importance, ...others }) => ({
      out: splat({ ...others, importance }, { mode: 'soft' }),
      // Where a source is alone, the other gradients are differences of nearly equal numbers.
      ...splatBackward({ ...others, importance, gradOut }, { mode: 'soft', want: ['gradImage'] }),
      ...splatBackward({ ...others, gradOut }, { mode: 'sum', want: ['gradFlow'] }),
    }),
  },
  interpolateFrame: {
    planes: 2,
    names: ['image', 'gradOut', 'flow'],
    call: ({ image, gradOut, flow }) => interpolateFrame({ frame0: image, frame1: gradOut, flow }),
  },
};

function inputsOf(operator, shape) {
  const all = exactScene(shape, 1, { reach: 1 });
  return Object.fromEntries(OPERATORS[operator].names.map((name) => [name, all[name]]));
}

/** Repeats small inputs up to `length` along an axis, which must do the same to the reference's results. */
async function expectRepeated(device, operator, small, axis, length, rim?) {
  const { call } = OPERATORS[operator];
  const stretch = (tensors, rim?) => eachOf(tensors, (tensor) => repeated(tensor, axis, length, rim));
  expectEachClose(await run(device, call, stretch(small)), stretch(await run(cpu(), call, small), rim), 1e-5);
}

describe.each([
  ['a cramped binding', CRAMPED_BYTES, 2, () => crampedDevice(CRAMPED_BYTES)],
  ['the default binding, in more than 65,535 workgroups,', 2 ** 27, 4096, { limits: 'default' }],
])('filling %s', (_, bytes, width, options) => {
  const device = useDevice(options);
  const test = (name, body) =>
    it(name, (context) => {
      if (bytes > CRAMPED_BYTES) requireHardware(device(), context);
      return body();
    });

  for (const [operator, { planes }] of Object.entries(OPERATORS)) {
    const items = [[planes, 2, 4], [planes, 1, 1], ...(operator === 'warp' ? [[32, 4, 4]] : [])];
    for (const item of items) {
      test(`${operator} takes a batch of [${item}]`, () =>
        expectRepeated(
          device(),
          operator,
          inputsOf(operator, [7, ...item]),
          0,
          bytes / 4 / (item[0] * item[1] * item[2]),
        ));
    }
    // Its second flow is inexact, so where that lands is rounded differently in each period.
    if (operator === 'interpolateFrame') continue;
    test(`${operator} takes one image`, () => {
      const small = eachOf(inputsOf(operator, [1, planes, PERIOD, width]), (tensor) =>
        repeated(tensor, 2, 3 * PERIOD),
      );
      return expectRepeated(device(), operator, small, 2, bytes / 4 / planes / width, PERIOD);
    });
  }

  const maxPixels = Math.floor(bytes / 12);
  const row = (length) => {
    const period = {
      data: Uint8Array.from({ length: 4 * 251 }, (_, i) => (i % 4 === 3 ? 255 : i)),
      shape: [251, 4],
    };
    return { data: repeated(period, 0, length).data, width: length, height: 1 };
  };

  test('pixels go there and back', async () => {
    const pixels = row(maxPixels);
    const image = fromPixels(device(), pixels);
    const { data } = await toPixels(image);
    disposeResult(image);
    expectEachClose({ pixels: { data, shape: [] } }, { pixels: { data: pixels.data, shape: [] } }, 0);
  });

  // It runs no kernel, so a software adapter will do.
  it('one pixel more is refused before it is uploaded', () =>
    expectRefusal(
      device(),
      () => fromPixels(device(), row(maxPixels + 1)),
      /^fromPixels: .* needs \d+ bytes/,
    ));
});

describe('a cramped binding of float16, where the adapter has it,', () => {
  const device = useDevice(() => crampedHalfDevice(CRAMPED_BYTES));

  // The scatter's table is largest relative to these images, which lie on either side of the size that needs none.
  it.each([1, 5, 6])(
    'takes the gradient of as many images of %i pixels as fit, or of as many channels',
    async (pixels) => {
      const planes = Math.floor(CRAMPED_BYTES / pixels / (device().features.float16 ? 2 : 4));
      for (const shape of [
        [Math.floor(planes / 4), 4, 1, pixels],
        [1, planes, 1, pixels],
      ]) {
        const { image, flow, gradOut } = exactScene(shape, 1, { reach: 1 });
        await expectReference(
          device(),
          withHalves(warpBackward, { image, gradOut }),
          { flow },
          {},
          HALF_TOLERANCE,
        );
      }
    },
  );
});

describe.each(['cpu', 'webgpu'])('on the %s backend', (backend) => {
  const device = useDevice({ backend });
  const LONGEST = 2 ** 31 - 1;

  it.each(Object.keys(OPERATORS))(
    '%s does no work for empty images, however long their other axes',
    async (operator) => {
      for (const [batch, height, width] of [
        [LONGEST, 0, LONGEST],
        [0, LONGEST, LONGEST],
      ]) {
        const inputs = eachOf(inputsOf(operator, [0, 3, 0, 0]), ({ data, shape }) => ({
          data,
          shape: [batch, shape[1], height, width],
        }));
        const { out } = await run(device(), OPERATORS[operator].call, inputs);
        expect(out.shape.toSpliced(1, 1)).toEqual([batch, height, width]);
      }
    },
  );
});
