import { createDevice } from '@ops/core';
import { planBlockE } from '@ops/schur-e';
import { Random, run } from '@ops/testing';

const cpu = await createDevice({ backend: 'cpu' });

/**
 * Draws random edges among `frames` frames from `first` on, of which only the first `sources` are sources. Every slot
 * that is in no edge holds NaN. The other numbers are positive, so that even a short result keeps its digits.
 */
export async function graph(
  edges,
  first,
  frames,
  patchesPerFrame,
  t0,
  t1,
  seed = edges + frames,
  sources = frames,
) {
  const random = new Random(seed);
  const from = (offset, { data, shape }) => ({ data: data.map((value) => value + offset), shape });
  const kk = from(first * patchesPerFrame, random.integers([edges], sources * patchesPerFrame));
  const ii = { ...kk, data: kk.data.map((patch) => Math.floor(patch / patchesPerFrame)) };
  const pattern = { ii, jj: from(first, random.integers([edges], frames)), kk };
  const options = { patchesPerFrame, t0, t1 };

  const { blocks, patches } = await run(cpu, planBlockE, pattern, options);
  const present = new Set(patches.data);
  const positive = (shape) => random.uniform(shape, 0.1, 1);
  const values = positive([blocks.shape[0], patchesPerFrame, 6]);
  for (let slot = 0; slot < values.data.length / 6; slot++) {
    const patch =
      blocks.data[2 * Math.floor(slot / patchesPerFrame)] * patchesPerFrame + (slot % patchesPerFrame);
    if (!present.has(patch)) values.data.fill(Number.NaN, 6 * slot, 6 * slot + 6);
  }
  const vectors = { q: positive(patches.shape), v: positive(patches.shape), w: positive([6 * (t1 - t0)]) };
  return { pattern, options, inputs: { ...pattern, values, ...vectors } };
}
