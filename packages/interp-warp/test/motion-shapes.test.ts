// These share one file, and so one device, because a software adapter takes seconds to compile the kernels.
import { estimateFlow, interpolateFrame, planMotion } from '@ops/interp-warp';
import { assertSameBits, disposeResult, download, Random, run, upload } from '@ops/testing';
import {
  expectFailure,
  expectRefusal,
  forAll,
  lengths,
  repeated,
  requireHardware,
  seeds,
  useDevice,
  usePoisonedGpu,
} from '@ops/testing/suite';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ball, cut, fade, framesOf, meanOf, pan, psnr, render } from './moving-scenes.js';

const QUALITIES = ['fast', 'balanced', 'best'];
/** Two levels, of odd sizes. */
const SHAPE = [3, 27, 69];

const cpu = useDevice({ backend: 'cpu' });
const gpu = usePoisonedGpu();

const outOf = async (...call) => (await run(...call)).out;
const both = (frames, options) => ({
  flow: estimateFlow(frames, options),
  frame: interpolateFrame(frames, options),
});

/** The mean distance of one item's flow from a constant vector. */
function endPointError({ data }, [u, v]) {
  const pixels = data.length / 2;
  return meanOf(data.subarray(0, pixels), (value, i) => Math.hypot(value - u, data[pixels + i] - v));
}

describe.each([
  ['the CPU', cpu],
  ['WebGPU', gpu],
])('on %s', (_, device) => {
  it.each(QUALITIES)('%s follows a pan of a tenth of the width, and takes it for no cut', async (quality) => {
    const scenes = [pan(1, 7.3, -1.6)];
    const { flow, frame } = await run(device(), both, framesOf(scenes, SHAPE), { quality });
    expect(endPointError(flow, [7.3, -1.6])).toBeLessThan(0.5);
    expect(psnr(frame, render(scenes, SHAPE, 0.5))).toBeGreaterThan(35);
  });

  it('finds a fraction of a pixel in grey frames', async () => {
    const flow = await outOf(device(), estimateFlow, framesOf([pan(2, -0.4, 0.3)], [1, 20, 30]));
    expect(endPointError(flow, [-0.4, 0.3])).toBeLessThan(0.08);
  });

  it('carries a small ball in front of the background, further than its own size', async () => {
    const scenes = [ball(pan(3, 0, 0), [24, 12], [12, 2], 5)];
    const frame = await outOf(device(), interpolateFrame, framesOf(scenes, SHAPE));
    const red = (x, y) => frame.data[y * SHAPE[2] + x];
    expect(red(30, 13)).toBeGreaterThan(0.8);
    const [first, truth, last] = [0, 0.5, 1].map((t) => render(scenes, SHAPE, t));
    const blend = { data: first.data.map((value, i) => (value + last.data[i]) / 2) };
    expect(psnr(frame, truth)).toBeGreaterThan(psnr(blend, truth) + 6);
  });

  it('gives the nearer frame across a cut, in the batch item that has one', async () => {
    const shape = [3, 32, 48];
    const scenes = [cut(pan(4, 0, 0), pan(5, 0, 0)), pan(4, 3, 1)];
    const frames = upload(device(), framesOf(scenes, shape));
    const plan = planMotion(frames);
    for (const t of [0.49, 0.5]) {
      const frame = interpolateFrame({ plan }, { t });
      const [ours, truth] = [await frame.read(), render(scenes, shape, t).data];
      const half = ours.length / 2;
      expect(ours.subarray(0, half)).toEqual(truth.subarray(0, half));
      expect(psnr({ data: ours.subarray(half) }, { data: truth.subarray(half) })).toBeGreaterThan(38);
      frame.dispose();
    }
    disposeResult([frames, plan]);
  });

  it.each([
    ['a moving scene that dims', fade(pan(6, 2, 1), 0.6), 29],
    ['a still one that almost vanishes', fade(pan(6, 0, 0), 0.2), 33],
    ['one that ends in black', fade(pan(6, 0, 0), 0), 100],
  ])('takes no fade for a cut: %s', async (_, scene, least) => {
    const shape = [3, 20, 30];
    const frame = await outOf(device(), interpolateFrame, framesOf([scene], shape), { t: 0.4 });
    expect(psnr(render([scene], shape, 0), render([scene], shape, 0.4))).toBeLessThan(22);
    expect(psnr(frame, render([scene], shape, 0.4))).toBeGreaterThan(least);
  });

  it('leaves a still scene as it is', async () => {
    const frames = framesOf([pan(7, 0, 0)], [3, 9, 20]);
    const { flow, frame } = await run(device(), both, frames);
    expect(endPointError(flow, [0, 0])).toBeLessThan(1e-6);
    expect(psnr(frame, frames.frame0)).toBeGreaterThan(110);
  });

  it('leaves it in place when its vectors are far below the rounding of a position', async () => {
    const frames = framesOf([pan(7, 0.002, -0.002)], [3, 9, 40]);
    expect(psnr(await outOf(device(), interpolateFrame, frames), frames.frame0)).toBeGreaterThan(60);
  });

  it('makes the same frames from a plan, which outlives its inputs', async () => {
    const host = framesOf([pan(8, 2, -1)], [3, 9, 20]);
    const { tensors } = device().memory();
    const frames = upload(device(), host);
    const plan = planMotion(frames, { quality: 'fast' });
    expect(plan).toMatchObject({ shape: [1, 3, 9, 20], dtype: 'float32', quality: 'fast' });
    frames.frame0.write(host.frame1.data);
    disposeResult(frames);
    for (const t of [0, 1e-60, 0.3, 1 - 1e-12, 1]) {
      const frame = interpolateFrame({ plan }, { t });
      const ours = await download(frame);
      frame.dispose();
      assertSameBits(ours, await run(device(), interpolateFrame, host, { t, quality: 'fast' }));
      expect(psnr(ours.out, render([pan(8, 2, -1)], [3, 9, 20], t))).toBeGreaterThan(t % 1 ? 30 : 200);
    }
    await expectFailure(
      () => interpolateFrame({ plan }, { quality: 'best' }),
      'option',
      /quality .* as in the plan/,
    );
    await expectFailure(() => interpolateFrame({ plan, flow: plan }), 'option', /flow must be left out/);
    plan.dispose();
    await expectFailure(() => interpolateFrame({ plan }), 'disposed', /plan/);
    expect(device().memory().tensors).toBe(tensors);
  });

  it.each([Number.NaN, -Infinity, 255])('refuses a frame with %d', async (value) => {
    for (const operator of [estimateFlow, interpolateFrame]) {
      for (const name of ['frame0', 'frame1']) {
        const frames = framesOf([pan(9, 1, 0)], [3, 4, 5]);
        frames[name].data[47] = value;
        await expectFailure(
          () => run(device(), operator, frames),
          'value',
          RegExp(`${name} .* 0..1.* element 47`),
        );
      }
    }
  });

  it('names what else is wrong', async () => {
    const planes = (count) => new Random(1).uniform([1, count, 4, 5], 0, 1);
    const frames = { frame0: planes(3), frame1: planes(3) };
    const refuses = (operator, inputs, options, ...error) =>
      expectFailure(() => run(device(), operator, inputs, options), ...error);
    for (const operator of [estimateFlow, planMotion, interpolateFrame]) {
      await refuses(operator, { frame0: planes(4), frame1: planes(4) }, {}, 'shape', /1 or 3 channels.* 4/);
      await refuses(operator, { ...frames, frame1: planes(1) }, {}, 'shape', /frame1 .* C = 3/);
      await refuses(operator, frames, { quality: 'good' }, 'option', /quality must be one of/);
    }
    await refuses(interpolateFrame, { ...frames, depth0: planes(1) }, {}, 'option', /depth0 goes with flow/);
    await refuses(
      interpolateFrame,
      { ...frames, flow: planes(2) },
      { quality: 'best' },
      'option',
      /quality .* beside flow/,
    );
  });

  it('does no work for empty frames, however long their other axes', async () => {
    const LONGEST = 2 ** 31 - 1;
    for (const shape of [
      [LONGEST, 3, 0, LONGEST],
      [0, 3, LONGEST, LONGEST],
    ]) {
      const empty = { data: new Float32Array(0), shape };
      const { flow, frame } = await run(device(), both, { frame0: empty, frame1: empty });
      expect([flow.shape, frame.shape]).toEqual([shape.with(1, 2), shape]);
    }
  });
});

it('is as good as the reference at any shape, with the same bits again and in any batch', () => {
  const shapes = fc
    .tuple(fc.constantFrom(1, 3), lengths([4, 12, 16, 64], 1), lengths([4, 12, 16, 64], 1))
    .filter(([, height, width]) => height * width < 900);
  const examples = [
    [[1, 1, 1], 'balanced', 1],
    [[3, 1, 131], 'fast', 1],
    [[1, 131, 2], 'best', 1],
  ];
  return forAll(
    fc.tuple(shapes, fc.constantFrom(...QUALITIES), seeds),
    { runs: 8, examples },
    async ([shape, quality, seed]) => {
      const [u, v] = [shape[2], shape[1]].map((length) => Math.min(length - 1, 30) / 25);
      const scenes = [pan(seed, u, -v), pan(seed + 1, -u, v)];
      const options = { quality };
      const ours = await run(gpu(), both, framesOf(scenes, shape), options);
      const reference = await run(cpu(), both, framesOf(scenes, shape), options);
      expect(meanOf(ours.flow.data, (value, i) => Math.abs(value - reference.flow.data[i]))).toBeLessThan(
        0.1,
      );
      expect(psnr(ours.frame, reference.frame)).toBeGreaterThan(45);

      const alone = await run(gpu(), both, framesOf(scenes.slice(1), shape), options);
      for (const [name, { data }] of Object.entries(alone))
        expect(data).toEqual(ours[name].data.subarray(data.length));
    },
  );
});

it('stays finite on noise and on the largest values that it takes', async () => {
  const random = new Random(1);
  const frame0 = random.uniform([1, 3, 14, 17], -4, 4);
  const frame1 = { ...frame0, data: frame0.data.map((value) => 4 * Math.sign(value)) };
  for (const device of [cpu, gpu]) {
    for (const { data } of Object.values(await run(device(), both, { frame0, frame1 })))
      expect(data.every(Number.isFinite)).toBe(true);
  }
});

it('keeps float64 on the CPU', async () => {
  const { flow, frame } = await run(cpu(), both, framesOf([pan(1, 1, 0)], [1, 5, 6]), {}, 'float64');
  expect([flow.data.constructor, frame.data.constructor]).toEqual([Float64Array, Float64Array]);
});

describe('within the default limits', () => {
  const device = useDevice({ limits: 'default' });

  it('follows a tenth of the width of a 4K pair', async (context) => {
    requireHardware(device(), context);
    const [height, width, shift] = [2160, 3840, 384];
    // Blocks of noise at several sizes, which take less time to draw than waves.
    const noise = new Random(1).uniform([2 ** 16], 0, 0.25).data;
    const block = (x, y, channel, bits) =>
      noise[(Math.imul(x >> bits, 7919) + Math.imul(y >> bits, 104_729) * (bits + channel)) & 0xffff];
    const scene = (t, x, y, channel) => {
      const at = x - t * shift;
      return (
        block(at, y, channel, 2) +
        block(at, y, channel, 4) +
        block(at, y, channel, 6) +
        block(at, y, channel, 8)
      );
    };
    const { frame0, frame1 } = framesOf([scene], [1, height, width]);
    const frames = { frame0: repeated(frame0, 1, 3), frame1: repeated(frame1, 1, 3) };
    for (const quality of QUALITIES) {
      const { flow, frame } = await run(device(), both, frames, { quality });
      const middle = (height / 2) * width + width / 2;
      expect(flow.data[middle]).toBeCloseTo(shift, 0);
      expect(frame.data[middle]).toBeCloseTo(scene(0.5, width / 2, height / 2, 0), 1);
    }
  });

  it('has room for a 4K pair', async () => {
    const dryRun = device().prepare(() => {
      const frame = device().zeros([1, 3, 2160, 3840]);
      interpolateFrame({ plan: planMotion({ frame0: frame, frame1: frame }) });
    });
    await expect(dryRun).resolves.toBeUndefined();
  });

  it('refuses grey frames whose flow would not fit', async () => {
    const frame = device().zeros([1, 1, 4097, 4096]);
    await device().sync();
    await expectRefusal(
      device(),
      () => planMotion({ frame0: frame, frame1: frame }),
      /^planMotion: .* smaller frames/,
    );
    frame.dispose();
  });
});
