import { expect, it } from 'vitest';
import { solveConjugateGradients } from '../src/adjust/cpu/conjugate-gradients.js';

/** A beam's stiffness, on a chain of frames. No adjustment is this ill conditioned: its damping sees to that. */
function beam(frames) {
  const BANDS = [6, -4, 1];
  const values = Float64Array.from({ length: 3 * 36 }, (_, at) =>
    (at % 36) % 7 === 0 ? BANDS[Math.floor(at / 36)] : 0,
  );
  const columnsOf = (row) =>
    BANDS.map((_, band) => [row + band, 36 * band]).filter(([column]) => column < frames);
  const rows = new Map(Array.from({ length: frames }, (_, row) => [row, new Map(columnsOf(row))]));
  return { S: { rows, values }, y: Float64Array.from({ length: 6 * frames }, (_, at) => Math.sin(at ** 2)) };
}

it('gives up when the steps run out', () => {
  expect(solveConjugateGradients(beam(50))).toHaveLength(300);
  expect(solveConjugateGradients(beam(500))?.length).toBeUndefined();
});
