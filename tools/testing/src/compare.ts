import type { HostTensor, HostTensors } from './host.js';

export function fail(message: string): never {
  throw new Error(message);
}

/** The relative L2 error over the finite values. Infinite if NaN or an infinity is not where it belongs. */
export function relativeError(actual: ArrayLike<number>, expected: ArrayLike<number>): number {
  if (actual.length !== expected.length) return Infinity;
  let difference = 0;
  let norm = 0;
  for (let i = 0; i < expected.length; i++) {
    if (Number.isFinite(expected[i]) && Number.isFinite(actual[i])) {
      difference += (actual[i] - expected[i]) ** 2;
      norm += expected[i] ** 2;
    } else if (!Object.is(actual[i], expected[i])) {
      return Infinity;
    }
  }
  return difference === 0 ? 0 : Math.sqrt(difference / norm);
}

/** Compares every tensor that `expected` has: floats within `tolerance`, integers exactly. Returns the worst error. */
export function assertClose(actual: HostTensors, expected: HostTensors, tolerance: number): number {
  const errors = Object.entries(expected).map(([name, { data, shape }]) => {
    const found = actual[name] ?? fail(`${name} is missing from the results`);
    if (String(found.shape) !== String(shape)) fail(`${name} has shape [${found.shape}], not [${shape}]`);
    const isInteger = data instanceof Int32Array;
    if (isInteger !== found.data instanceof Int32Array) fail(`${name} has the wrong dtype`);
    const error = relativeError(found.data, data);
    if (!(error <= (isInteger ? 0 : tolerance)))
      fail(`${name} is off by ${error}; ${worstOf(found.data, data)}`);
    return error;
  });
  return errors.length > 0 ? Math.max(...errors) : fail('there is nothing to compare');
}

/** Each result less the input of the same name. A small step that is wrong would hide in the result's own norm. */
export function stepsOf(results: HostTensors, inputs: HostTensors): HostTensors {
  const steps = Object.entries(results).map(([name, { data, shape }]) => [
    name,
    { data: new Float64Array(data).map((value, i) => value - inputs[name].data[i]), shape },
  ]);
  return Object.fromEntries(steps);
}

export function assertSameBits(first: HostTensors, second: HostTensors): void {
  const wordsOf = ({ data }: HostTensor): Int32Array =>
    new Int32Array(data.buffer, data.byteOffset, data.byteLength / 4);
  for (const name of Object.keys(first)) {
    const [words, others] = [wordsOf(first[name]), wordsOf(second[name])];
    let same = 0;
    while (same < words.length && words[same] === others[same]) same++;
    if (same < Math.max(words.length, others.length)) fail(`${name} differs between two runs`);
  }
}

function worstOf(actual: ArrayLike<number>, expected: ArrayLike<number>): string {
  const gap = (i: number): number =>
    Object.is(actual[i], expected[i]) ? 0 : Math.abs(actual[i] - expected[i]);
  let worst = 0;
  for (let i = 1; i < expected.length && !Number.isNaN(gap(worst)); i++)
    if (!(gap(i) <= gap(worst))) worst = i;
  return `element ${worst} is ${actual[worst]} instead of ${expected[worst]}`;
}
