import { bundleAdjust } from '@ops/schur-e';
import { buildScene } from '@ops/synthetic/scene';
import { disposeResult, download, Random, upload } from '@ops/testing';

/** A camera that moves sideways. Each frame sees those within `reach`, and every seventh also one 30 frames on. */
export function scene(frames, patchesPerFrame, t0, t1, reach = 2) {
  const all = Array.from({ length: frames }, (_, frame) => frame);
  const truePoses = all.map((frame) => ({
    t: [0.1 * (frame % 30), 0.05 * Math.sin(frame), 0],
    q: [0, 0, 0, 1],
  }));
  const sees = (i, j) => Math.abs(i - j) <= reach || (i % 7 === 0 && j === i + 30);
  const pairs = all.flatMap((i) => all.filter((j) => sees(i, j)).map((j) => [i, j]));
  const options = { patchesPerFrame, t0, t1 };
  return { inputs: buildScene({ truePoses, pairs, ...options, drift: 0 }), options };
}

/** Draws `count` of a scene's edges at random, so that some are left out, and some come several times. */
export function resampled({ inputs, options }, count, seed = count) {
  const { data: picks } = new Random(seed).integers([count], inputs.ii.data.length);
  const pick = ({ data, shape }) => {
    const width = shape[1] ?? 1;
    const picked = new data.constructor(count * width).map(
      (_, at) => data[picks[Math.floor(at / width)] * width + (at % width)],
    );
    return { data: picked, shape: shape.with(0, count) };
  };
  const edges = ['ii', 'jj', 'kk', 'target', 'weight'].map((name) => [name, pick(inputs[name])]);
  return { inputs: { ...inputs, ...Object.fromEntries(edges) }, options };
}

export async function adjust(device, { inputs, options }, more = {}) {
  const tensors = upload(device, inputs);
  const solving = bundleAdjust(tensors, { ...options, ...more });
  disposeResult(tensors);
  const { cost, usedEdges, failedIteration, ...moved } = await solving;
  const results = await download(moved);
  disposeResult(moved);
  return { ...results, cost, usedEdges, failedIteration };
}

/** Light weights let the damping keep any graph well conditioned. */
export function damped({ inputs, options }) {
  const weight = { ...inputs.weight, data: inputs.weight.data.map((value) => value / 1000) };
  return { inputs: { ...inputs, weight }, options: { ...options, lambda: 0.1 } };
}
