import { execFileSync } from 'node:child_process';
import { expect, it } from 'vitest';

/** Runs a program on the CPU backend, in a heap too small for an object or a boxed number per element. */
function inSmallHeap(body) {
  const program = `
    import { createDevice } from '@ops/core';
    import * as ops from '@ops/spline-conv';
    const device = await createDevice({ backend: 'cpu' });
    const filled = (shape, valueAt, Type = Float32Array) =>
      device.tensor(new Type(shape.reduce((a, b) => a * b)).map((_, at) => valueAt(at)), shape);
    const sumOf = async (tensor) => (await tensor.read()).reduce((a, b) => a + b, 0);
    console.log(JSON.stringify(await (async () => { ${body} })()));`;
  const flags = ['--max-old-space-size=24', '--input-type=module', '--eval', program];
  return JSON.parse(execFileSync(process.execPath, flags, { cwd: import.meta.dirname, encoding: 'utf8' }));
}

it('locates millions of coordinates', () => {
  const sum = inSmallHeap(`
    const pseudo = filled([2 ** 21], () => 0.3);
    return sumOf(ops.splineBasis({ pseudo }, { kernelSize: 5, want: ['weightIndex'] }).weightIndex);`);
  expect(sum).toBe((1 + 2) * 2 ** 21);
});

it('runs a layer in which one source uses half a million matrices', () => {
  const sums = inSmallHeap(`
    const [edges, matrices] = [2 ** 18, 2 ** 19];
    const inputs = {
      x: filled([2, 1], () => 3),
      edgeIndex: filled([2, edges], (at) => Number(at >= edges), Int32Array),
      pseudo: filled([edges], (edge) => (2 * edge + 0.5) / matrices),
      weight: filled([matrices, 1, 1], (matrix) => matrix % 2),
    };
    const options = { kernelSize: matrices, isOpenSpline: false, aggr: 'add' };
    const grads = ops.splineConvBackward({ ...inputs, gradOut: filled([2, 1], () => 1) }, options);
    return Promise.all([ops.splineConv(inputs, options), ...Object.values(grads)].map(sumOf));`);
  // Each edge lies halfway between a weight of 0 and a weight of 1.
  expect(sums).toEqual([1.5, 0.5, 3, 3 * 2 ** 19].map((perEdge) => perEdge * 2 ** 18));
});

it('keeps no table by matrix for an empty weight', () => {
  const sums = inSmallHeap(`
    const inputs = {
      x: filled([2, 0]),
      edgeIndex: filled([2, 1], (row) => row, Int32Array),
      pseudo: filled([1], () => 0.75),
      weight: filled([2 ** 31 - 1, 0, 64]),
      bias: filled([64], () => 1),
    };
    const options = { kernelSize: 2 ** 31 - 1, aggr: 'max' };
    const { gradPseudo } = ops.splineConvBackward({ ...inputs, gradOut: filled([2, 64], () => 1) }, options);
    return Promise.all([ops.splineConv(inputs, options), gradPseudo].map(sumOf));`);
  expect(sums).toEqual([128, 0]);
});
