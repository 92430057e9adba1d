import { createDevice } from '@ops/core';
import { assertSameBits, relativeError } from '@ops/testing';
import { expect } from 'vitest';
import { adjust } from './scenes.js';

const cpu = await createDevice({ backend: 'cpu' });

const norm = (values) => Math.sqrt(values.reduce((sum, value) => sum + value * value, 0));
const gapOf = (a, b) => norm(Float64Array.from(a, (value, at) => value - b[at]));
const depthsOf = ({ patches }) => patches.data.filter((_, at) => at % 27 >= 18);
const pixelsOf = ({ patches }) => ({ pixels: { data: patches.data.filter((_, at) => at % 27 < 18) } });

/** Steps must agree to 1e-3, beyond the `rounding` of what they are added to, and costs to 1e-4, beyond `costFloor`. */
export async function expectSteps(gpu, problem, options, { rounding = 0, costFloor = 0 } = {}) {
  const [result, reference] = [await adjust(gpu, problem, options), await adjust(cpu, problem, options)];
  expect([result.failedIteration, reference.failedIteration]).toEqual([undefined, undefined]);
  expect(result.usedEdges).toEqual(reference.usedEdges);
  const [costs, expectedCosts] = [result, reference].map(({ cost }) =>
    cost.map((value) => value + costFloor),
  );
  expect(relativeError(costs, expectedCosts)).toBeLessThan(1e-4);
  for (const partOf of [({ poses }) => poses.data, depthsOf]) {
    const [found, expected, before] = [result, reference, problem.inputs].map(partOf);
    expect(gapOf(found, expected)).toBeLessThanOrEqual(
      1e-3 * gapOf(expected, before) + rounding * norm(before),
    );
  }
  assertSameBits(pixelsOf(result), pixelsOf(problem.inputs));
  expect(gpu.memory().liveBytes).toBe(0);
}
