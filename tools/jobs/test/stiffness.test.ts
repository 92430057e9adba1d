import { expect, it } from 'vitest';
import { frameAt, modulusAlong, sectionsOf } from '../src/stiffness/directions.js';

it('gives the modulus of a cubic crystal in any direction', () => {
  const [c11, c12, c44] = [168, 121, 75];
  const axes = [0, 1, 2, 3, 4, 5];
  const copper = axes.map((i) => axes.map((j) => (i === j ? (i < 3 ? c11 : c44) : i < 3 && j < 3 ? c12 : 0)));
  const frame = frameAt(50, 20);
  const [l, m, n] = frame[0].map((cosine) => cosine ** 2);
  const s11 = (c11 + c12) / ((c11 - c12) * (c11 + 2 * c12));
  const compliance = s11 - (2 / (c11 - c12) - 1 / c44) * (l * m + m * n + n * l);
  expect(modulusAlong(copper, frame)).toBeCloseTo(1 / compliance, 9);
});

it('draws a slanted rod in its own plane, at its own angle', () => {
  const [x, y] = [Math.sqrt(3) / 2, 1 / 2];
  const stretch = [x * x, y * y, 0, 0, 0, x * y];
  const peaks = sectionsOf(stretch.map((a) => stretch.map((b) => a * b))).flatMap(({ right, up, moduli }) =>
    moduli.flatMap((modulus, degrees) => (modulus > 0 ? [[right + up, degrees, modulus]] : [])),
  );
  expect(peaks).toEqual([60, 240].map((degrees) => ['xy', degrees, expect.closeTo(1, 9)]));
});
