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
