import { Random } from '@ops/testing';

/** A picture that is defined between pixels too: a sum of waves, from 6 to 100 pixels long. */
export function texture(seed) {
  const random = new Random(seed);
  const waves = [0, 1, 2].map(() =>
    Array.from({ length: 12 }, (_, k) => {
      const [angle, phase] = [random.next(0, 7), random.next(0, 7)];
      return [0.78 ** k * Math.cos(angle), 0.78 ** k * Math.sin(angle), phase];
    }),
  );
  return (x, y, channel) =>
    waves[channel].reduce((sum, [a, b, phase]) => sum + 0.04 * Math.sin(a * x + b * y + phase), 0.5);
}

/** Each of these is a scene: the value of a pixel at time t. */
export function pan(seed, u, v) {
  const picture = texture(seed);
  return (t, x, y, channel) => picture(x - t * u, y - t * v, channel);
}

export function cut(before, after) {
  return (t, ...pixel) => (t < 0.5 ? before : after)(0, ...pixel);
}

export function fade(scene, gain) {
  return (t, ...pixel) => (1 + t * (gain - 1)) * scene(t, ...pixel);
}

/** A red disc that passes in front of `scene`. */
export function ball(scene, [x0, y0], [u, v], radius) {
  return (t, x, y, channel) => {
    const [dx, dy] = [x - x0 - t * u, y - y0 - t * v];
    const cover = Math.min(Math.max(radius - Math.hypot(dx, dy), 0), 1);
    return cover * [0.9, 0.1 + 0.01 * dx, 0.1 + 0.01 * dy][channel] + (1 - cover) * scene(t, x, y, channel);
  };
}

/** A batch with one frame of each scene. */
export function render(scenes, [channels, height, width], t) {
  const data = Float32Array.from({ length: scenes.length * channels * height * width }, (_, i) => {
    const plane = Math.floor(i / width / height);
    return scenes[Math.floor(plane / channels)](
      t,
      i % width,
      Math.floor(i / width) % height,
      plane % channels,
    );
  });
  return { data, shape: [scenes.length, channels, height, width] };
}

export const framesOf = (scenes, shape) => ({
  frame0: render(scenes, shape, 0),
  frame1: render(scenes, shape, 1),
});

export const meanOf = (values, term) =>
  values.reduce((sum, value, i) => sum + term(value, i), 0) / values.length;

export const psnr = (ours, truth) =>
  -10 * Math.log10(meanOf(ours.data, (value, i) => (value - truth.data[i]) ** 2));
