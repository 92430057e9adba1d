import { warp, warpBackward } from '@ops/interp-warp';
import { Random, relativeError, run } from '@ops/testing';
import {
  expectFailure,
  expectGradients,
  expectReference,
  onEachDevice,
  onEachGpu,
  useDevice,
} from '@ops/testing/suite';
import { expect, it } from 'vitest';

const BOUNDARIES = ['dain', 'zeros', 'border'];
const cpu = useDevice({ backend: 'cpu' });

function scene([batch, channels, height, width], reach = 4) {
  const random = new Random(height * width + channels);
  const shape = [batch, channels, height, width];
  const inputs = {
    image: random.uniform(shape, 0, 1),
    flow: random.uniform([batch, 2, height, width], -reach, reach),
  };
  return { inputs, all: { ...inputs, gradOut: random.uniform(shape) } };
}

it.each(BOUNDARIES)('has the gradients of its forward with boundary %s', (boundary) =>
  expectGradients(warp, warpBackward, scene([2, 2, 4, 5], 2).all, { boundary }),
);

onEachGpu((device) => {
  // Either side of a tile (32 x 8 and 32 x 16) and of a slice of channels (16), and empty on each axis.
  it.each([
    [1, 1, 1, 1],
    [2, 17, 15, 33],
    [1, 16, 17, 31],
    [3, 2, 70, 1],
    [0, 2, 3, 4],
    [1, 0, 3, 4],
    [1, 2, 0, 4],
    [1, 2, 3, 0],
  ])('matches the reference on [%i, %i, %i, %i]', async (...shape) => {
    const { inputs, all } = scene(shape);
    for (const boundary of BOUNDARIES) {
      await expectReference(device(), warp, inputs, { boundary });
      await expectReference(device(), warpBackward, all, { boundary });
    }
  });

  it('scatters each plane to full precision, whatever its scale', async () => {
    const scales = [1e-30, 1e-20, 1, 1e6, 1e20, 1e35];
    const { all } = scene([2, 3, 20, 30]);
    all.gradOut.data = all.gradOut.data.map((value, i) => value * scales[Math.floor(i / 600)]);
    const [ours, reference] = await Promise.all(
      [device(), cpu()].map((on) => run(on, warpBackward, all, { want: ['gradImage'] })),
    );
    for (const plane of scales.keys()) {
      const of = ({ gradImage }) => gradImage.data.subarray(600 * plane, 600 * (plane + 1));
      expect(relativeError(of(ours), of(reference))).toBeLessThan(1e-6);
    }
  });

  it('sums a whole image into one cell', async () => {
    const { all } = scene([1, 1, 256, 256]);
    all.flow.data.fill(-1e6);
    all.gradOut.data.fill(-3.999);
    const { gradImage } = await expectReference(device(), warpBackward, all, { boundary: 'border' }, 1e-6);
    expect(gradImage.data[0]).toBeCloseTo(-3.999 * 65_536, 1);
  });
});

onEachDevice((device) => {
  it.each(BOUNDARIES)(
    'returns the image for zero flow, and stays finite for any flow, with boundary %s',
    async (boundary) => {
      const { inputs, all } = scene([1, 2, 9, 9], 0);
      expect((await run(device(), warp, inputs, { boundary })).out.data).toEqual(inputs.image.data);
      const wild = [Number.NaN, Infinity, -Infinity, 3e38, -3e38, 2 ** 31, 0.5];
      inputs.flow.data = inputs.flow.data.map((_, i) => wild[i % wild.length]);
      const results = {
        ...(await run(device(), warp, inputs, { boundary })),
        ...(await run(device(), warpBackward, all, { boundary })),
      };
      expect(Object.values(results).map(({ data }) => data.every(Number.isFinite))).toEqual([
        true,
        true,
        true,
      ]);
    },
  );

  it('does not hide a NaN in gradOut', async () => {
    const { all } = scene([1, 2, 3, 3], 0);
    all.gradOut.data[4] = Number.NaN;
    const { gradImage } = await run(device(), warpBackward, all);
    expect([gradImage.data[4], gradImage.data.subarray(9)]).toEqual([
      Number.NaN,
      all.gradOut.data.subarray(9),
    ]);
  });

  it('computes only the wanted gradients', async () => {
    for (const want of [[], ['gradFlow'], ['gradImage']]) {
      expect(Object.keys(await run(device(), warpBackward, scene([1, 2, 3, 4]).all, { want }))).toEqual(want);
    }
  });

  it('names what is wrong', async () => {
    const image = device().zeros([1, 3, 4, 5]);
    const flow = device().zeros([1, 2, 4, 5]);
    await expectFailure(
      () => warp({ image, flow: device().zeros([1, 2, 5, 4]) }),
      'shape',
      /warp: flow .* H = 4 as in image.*\[1, 2, 5, 4\]/,
    );
    await expectFailure(() => warp({ image, flow: image }), 'shape', /flow must have shape \[B, 2, H, W\]/);
    await expectFailure(() => warp({ image: device().zeros(image.shape, 'int32'), flow }), 'dtype', /image/);
    await expectFailure(
      () => warp({ image, flow }, { boundary: 'reflect' }),
      'option',
      /boundary.*'border'.*'reflect'/,
    );
    await expectFailure(() => warpBackward({ image, flow, gradOut: flow }), 'shape', /warpBackward: gradOut/);
    await expectFailure(
      () => warpBackward({ image, flow, gradOut: image }, { want: ['flow'] }),
      'option',
      /want/,
    );
  });
});

it('does not mix float32 and float64', () =>
  expectFailure(
    () => warp({ image: cpu().zeros([1, 1, 1, 1], 'float64'), flow: cpu().zeros([1, 2, 1, 1]) }),
    'dtype',
    /flow is float32, but image is float64/,
  ));
