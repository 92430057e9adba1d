import { Random } from '@ops/testing';

/** A field of this shape, its types, and a table with `row` for each type. `all` adds the gradient of the result. */
export function model(typeCount, row, shape, seed = 1, draw = (random, of) => random.uniform(of)) {
  const random = new Random(seed);
  const inputs = {
    u: draw(random, shape),
    types: random.integers(shape.with(1, 1), typeCount),
    filters: draw(random, [typeCount, ...row]),
  };
  return { inputs, all: { ...inputs, gradOut: draw(random, shape) } };
}

export const STENCIL = [3, 3, 27];
export const UNIT = { youngsModulus: 1, poissonRatio: 0.3 };

export function foam(shape, solidShare = 0.7, seed = shape[0]) {
  const random = new Random(seed);
  return {
    data: new Int32Array(shape[0] * shape[1] * shape[2]).map(() => Number(random.next() < solidShare)),
    shape,
  };
}
