import { Random } from '@ops/testing';

/** Random inputs for every operator. `motion(x, y)` replaces the random flow. */
export function scene([batch, channels, height, width], reach = 4, motion?) {
  const random = new Random(height * width + channels);
  const planes = (count, low, high) => random.uniform([batch, count, height, width], low, high);
  const flow = planes(2, -reach, reach);
  if (motion) {
    flow.data = flow.data.map(
      (noise, i) =>
        noise + motion(i % width, Math.floor(i / width) % height)[Math.floor(i / width / height) % 2],
    );
  }
  return {
    image: planes(channels, 0, 1),
    gradOut: planes(channels, -1, 1),
    flow,
    filter: planes(16, -0.2, 0.5),
    depth: planes(1, 0.1, 3),
    gradProjected: planes(2, -1, 1),
  };
}

export const WILD = [Number.NaN, Infinity, -Infinity, 3e38, -3e38, 2 ** 31, 0.5];

/**
 * Inputs in whole eighths, which float16 holds and float32 sums exactly: no seed can then fail by cancellation, nor
 * by rounding across a kink. The flow takes each pixel `pull` of the way to the centre, and up to `reach` further.
 */
export function exactScene([batch, channels, height, width], seed, { reach = 2, pull = 0 } = {}) {
  const random = new Random(seed);
  const eighths = (value) => Math.round(8 * value) / 8;
  const planes = (count, low, high) => {
    const { data, shape } = random.uniform([batch, count, height, width], low, high);
    return { data: data.map(eighths), shape };
  };
  const flow = planes(2, -reach, reach);
  flow.data = flow.data.map((noise, i) => {
    const isDown = Math.floor(i / width / height) % 2;
    const [at, length] = isDown ? [Math.floor(i / width) % height, height] : [i % width, width];
    // Across a single line of pixels, any other vector leaves the image.
    return length === 1 && random.next() < 0.8 ? 0 : noise + eighths(pull * (length / 2 - at));
  });
  return {
    image: planes(channels, 1, 2),
    gradOut: planes(channels, -1, 1),
    flow,
    reverseFlow: planes(2, -reach, reach),
    filter: planes(16, -0.5, 1),
    depth: planes(1, 0.5, 2),
    gradProjected: planes(2, 0.5, 1),
  };
}
