import { createDevice } from '@ops/core';
import { operateAsync } from '@ops/core/kernel';
import { expect, it } from 'vitest';
import { solveConjugateGradients } from '../src/adjust/cpu/conjugate-gradients.js';

const cpu = await createDevice({ backend: 'cpu' });

/** A beam's stiffness, on a chain of frames. The damping keeps any adjustment far better conditioned than this. */
function beam(frames) {
  const BANDS = [6, -4, 1];
  const rows = Array.from({ length: frames }, (_, row) => BANDS.slice(0, frames - row));
  const rowStarts = new Int32Array(frames + 1);
  for (const [row, bands] of rows.entries()) rowStarts[row + 1] = rowStarts[row] + bands.length;
  const columns = Int32Array.from(rows.flatMap((bands, row) => bands.map((_, band) => row + band)));
  const scaledIdentity = (scale) => Array.from({ length: 36 }, (_, at) => (at % 7 === 0 ? scale : 0));
  const values = Float64Array.from(rows.flat().flatMap(scaledIdentity));
  const y = Float64Array.from({ length: 6 * frames }, (_, at) => Math.sin(at ** 2));
  return { S: { rowStarts, columns, values }, y };
}

function solve(system, pause = async () => {}) {
  const signature = { name: 'solve', inputs: ['any'], options: [] };
  return operateAsync(signature, { any: cpu.zeros([1]) }, {}, (call) => {
    call.inputs.float('any', [1]);
    return solveConjugateGradients(call, system, pause);
  });
}

it('gives up when the steps run out', async () => {
  expect([await solve(beam(50)), await solve(beam(500))]).toEqual([true, false]);
});

it('can be interrupted within a long solve', async () => {
  const reason = new Error('enough');
  await expect(solve(beam(500), () => Promise.reject(reason))).rejects.toBe(reason);
});
