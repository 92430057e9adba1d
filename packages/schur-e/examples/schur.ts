// Eliminates the depths of a patch graph, and draws which camera poses that couples: the pattern of E Q Eᵀ.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createDevice, type Tensor } from '@ops/core';
import { readSafetensors, type TensorToStore } from '@ops/core/safetensors';
import { computeEQEt, computeEtv, computeEv, planBlockE } from '@ops/schur-e';
import { Command } from 'commander';
import { PNG } from 'pngjs';
import { reportCheck, runJob } from '../../../tools/demo/src/job/index.js';

interface Flags {
  patchesPerFrame: number;
  t0: number;
  t1?: number;
  out: string;
}

type Graph = Record<'ii' | 'jj' | 'kk', TensorToStore> & Partial<Record<'values' | 'q', TensorToStore>>;

/** 60 frames that each see their neighbours in time; every fifth also sees the frame one lap later. */
function generate(patchesPerFrame: number): Graph {
  const edges: number[][] = [];
  for (let i = 0; i < 60; i++) {
    for (let j = 0; j < 60; j++) {
      if (Math.abs(i - j) > 2 && !(j === i + 35 && i % 5 === 0)) continue;
      for (let slot = 0; slot < patchesPerFrame; slot++) edges.push([i, j, i * patchesPerFrame + slot]);
    }
  }
  const [ii, jj, kk] = [0, 1, 2].map((k) => ({
    data: Int32Array.from(edges, (edge) => edge[k]),
    shape: [edges.length],
  }));
  return { ii, jj, kk };
}

/** A name may have a prefix, as in `graph.ii`. */
function readGraph(file: string): Graph {
  const { tensors } = readSafetensors(readFileSync(file));
  const [ii, jj, kk, values, q] = ['ii', 'jj', 'kk', 'values', 'q'].map((name) => {
    const keys = Object.keys(tensors).filter((key) => key.split('.').at(-1) === name);
    if (keys.length > 1) throw new Error(`${file} has more than one ${name}: ${keys.join(', ')}`);
    return tensors[keys[0]];
  });
  if (ii && jj && kk) return { ii, jj, kk, values, q };
  throw new Error(`${file} must have tensors ii, jj and kk, but has ${Object.keys(tensors).join(', ')}`);
}

/** The larger an entry, the darker; white is exactly zero. */
function draw(matrix: Float32Array, side: number): Buffer {
  const largest = matrix.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  const png = new PNG({ width: 720, height: 720 });
  for (let pixel = 0; pixel < 720 * 720; pixel++) {
    const [column, row] = [pixel % 720, Math.floor(pixel / 720)].map((at) => Math.floor((at * side) / 720));
    const value = matrix[row * side + column];
    const light = value ? 0.85 * (1 - (Math.abs(value) / largest) ** 0.3) : 1;
    png.data.set([255 * light, 255 * light, 120 + 135 * light, 255], 4 * pixel);
  }
  return PNG.sync.write(png);
}

async function eliminate(file: string | undefined, { patchesPerFrame, t0, t1, out }: Flags): Promise<void> {
  const graph = file ? readGraph(file) : generate(patchesPerFrame);
  const device = await createDevice();
  const [ii, jj, kk] = [graph.ii, graph.jj, graph.kk].map(({ data, shape }) =>
    device.tensor(data, shape, 'int32'),
  );
  const lastFrame = [...(await ii.read()), ...(await jj.read())].reduce((a, b) => Math.max(a, b), t0 - 1);
  const plan = await planBlockE({ ii, jj, kk }, { patchesPerFrame, t0, t1: t1 ?? lastFrame + 1 });
  const rows = 6 * (plan.t1 - plan.t0);

  const floats = (
    given: TensorToStore | undefined,
    shape: readonly number[],
    offset = 0,
  ): Tensor<'float32'> => {
    if (given) return device.tensor(given.data, given.shape, 'float32');
    const data = new Float32Array(shape.reduce((size, length) => size * length));
    return device.tensor(
      data.map((_, i) => offset + Math.sin(i * i)),
      shape,
    );
  };
  const values = floats(graph.values, [plan.blocks.shape[0], patchesPerFrame, 6]);
  const q = floats(graph.q, plan.patches.shape, 2);
  await computeEQEt({ plan, values, q }).read(); // The first call compiles the shaders.
  const start = performance.now();
  const matrix = await computeEQEt({ plan, values, q }).read();
  const ms = performance.now() - start;

  // The matrix times any w must equal E (q ∘ Eᵀ w), which takes the other two products.
  const w = floats(undefined, [rows]);
  const [ws, qs, etw] = await Promise.all(
    [w, q, computeEtv({ plan, values, w })].map((tensor) => tensor.read()),
  );
  const v = device.tensor(
    etw.map((value, column) => value * qs[column]),
    q.shape,
  );
  const expected = await computeEv({ plan, values, v }).read();
  const gaps = expected.map((value, row) =>
    ws.reduce((gap, factor, column) => gap - matrix[row * rows + column] * factor, value),
  );
  const error = Math.hypot(...gaps) / (Math.hypot(...expected) || 1);

  mkdirSync(out, { recursive: true });
  writeFileSync(join(out, 'schur.png'), draw(matrix, rows));
  const filled = (100 * matrix.filter(Boolean).length) / (matrix.length || 1);
  console.log(`adapter  ${device.description}`);
  console.log(
    `result   ${ii.size} edges in ${plan.blocks.shape[0]} blocks give a ${rows}x${rows} matrix, ${filled.toFixed(1)}% nonzero`,
  );
  reportCheck(error <= 1e-5, `times a vector, within ${error.toExponential(0)} of E (q ∘ Eᵀ w)`);
  console.log(`time     ${ms.toFixed(2)} ms, with the read-back`);
  console.log(`picture  ${join(out, 'schur.png')}`);
}

const program = new Command('schur')
  .argument(
    '[graph.safetensors]',
    'with the edges ii, jj and kk; values and q are generated unless it has them',
  )
  .option('--patches-per-frame <count>', "each frame's patches", Number, 96)
  .option('--t0 <frame>', 'the first free frame', Number, 1)
  .option('--t1 <frame>', 'one past the last free frame (default: past the last of all)', Number)
  .option('--out <folder>', 'where to write the picture of the matrix', 'out')
  .action(eliminate);
await runJob(program);
