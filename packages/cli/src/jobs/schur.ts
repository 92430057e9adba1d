// Eliminates the depths of a patch graph, and draws which camera poses that couples: the pattern of E Q Eᵀ.
import type { Device, Tensor } from '@ops/core';
import type { TensorToStore } from '@ops/core/safetensors';
import { noise, relativeError } from '@ops/jobs/tensors';
import { generatePatchGraph, readPatchGraph } from '@ops/jobs/trajectory/patch-graph';
import { type BlockEPlan, computeEQEt, computeEtv, computeEv, planBlockE } from '@ops/schur-e';
import type { Job } from '../job.js';
import { paint } from '../plots/png.js';
import { atLeast } from '../shell/numbers.js';
import { timedWarm } from '../shell/timing.js';

interface Flags {
  patchesPerFrame: number;
  t0: number;
  t1?: number;
}

interface Operands {
  plan: BlockEPlan;
  values: Tensor<'float32'>;
  q: Tensor<'float32'>;
}

const PIXELS = 720;

const floats = (device: Device, { data, shape }: TensorToStore): Tensor<'float32'> =>
  device.tensor(data, shape, 'float32');

/** The larger an entry, the darker; white is exactly zero. */
function draw(matrix: Float32Array, side: number): Uint8Array {
  const largest = matrix.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  return paint(PIXELS, PIXELS, (...pixel) => {
    const [column, row] = pixel.map((at) => Math.floor((at * side) / PIXELS));
    const value = matrix[row * side + column];
    const light = value ? 0.85 * (1 - (Math.abs(value) / largest) ** 0.3) : 1;
    return [255 * light, 255 * light, 120 + 135 * light];
  });
}

/** The matrix times any w must equal E (q ∘ Eᵀ w), which takes the other two products. */
async function errorOf(matrix: Float32Array, rows: number, { plan, values, q }: Operands): Promise<number> {
  const w = floats(plan.device, noise([rows]));
  const [ws, qs, etw] = await Promise.all(
    [w, q, computeEtv({ plan, values, w })].map((tensor) => tensor.read()),
  );
  const v = floats(plan.device, { data: etw.map((value, column) => value * qs[column]), shape: q.shape });
  const product = ws.map((_, row) =>
    ws.reduce((sum, factor, column) => sum + matrix[row * rows + column] * factor, 0),
  );
  return relativeError(product, await computeEv({ plan, values, v }).read());
}

export const schur: Job<Flags> = {
  name: 'schur',
  package: '@ops/schur-e',
  summary: 'eliminate the depths of a patch graph',
  usage: 'graph.safetensors',
  example: 'graph.safetensors --patches-per-frame 96 --t0 1',
  writes: 'the picture of the matrix',

  declare: (command) =>
    command
      .argument(
        '[graph.safetensors]',
        'with the edges ii, jj and kk; values and q are generated unless it has them',
      )
      .option('--patches-per-frame <count>', "each frame's patches", atLeast(1, 'an integer'), 96)
      .option('--t0 <frame>', 'the first free frame', atLeast(0, 'an integer'), 1)
      .option(
        '--t1 <frame>',
        'one past the last free frame (default: past the last of all)',
        atLeast(0, 'an integer'),
      ),

  async run([file], { patchesPerFrame, t0, t1 }, session) {
    const graph = file ? await readPatchGraph(session.file(file)) : generatePatchGraph(patchesPerFrame);
    const device = await session.open();
    const [ii, jj, kk] = [graph.ii, graph.jj, graph.kk].map(({ data, shape }) =>
      device.tensor(data, shape, 'int32'),
    );
    const lastFrame = [...(await ii.read()), ...(await jj.read())].reduce((a, b) => Math.max(a, b), t0 - 1);
    const plan = await planBlockE({ ii, jj, kk }, { patchesPerFrame, t0, t1: t1 ?? lastFrame + 1 });
    const [rows, [blocks]] = [6 * (plan.t1 - plan.t0), plan.blocks.shape];
    const operands = {
      plan,
      values: floats(device, graph.values ?? noise([blocks, patchesPerFrame, 6])),
      q: floats(device, graph.q ?? noise(plan.patches.shape, 2)),
    };
    const [matrix, ms] = await timedWarm(device, () => computeEQEt(operands).read());

    const nonzero = matrix.filter(Boolean).length;
    const filled = ((100 * nonzero) / (matrix.length || 1)).toFixed(1);
    session.say(
      'result',
      `${ii.size} edges in ${blocks} blocks give a ${rows}x${rows} matrix, ${filled}% nonzero`,
      { edges: ii.size, blocks, rows, nonzero },
    );
    const error = await errorOf(matrix, rows, operands);
    session.check(error <= 1e-5, `times a vector, within ${error.toExponential(0)} of E (q ∘ Eᵀ w)`);
    session.time(ms, 'with the read-back');
    session.save('picture', { 'schur.png': draw(matrix, rows) });
  },
};
