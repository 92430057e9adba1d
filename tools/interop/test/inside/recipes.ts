import { watchTransfers } from '@ops/browser/transfers';
import * as tf from '@tensorflow/tfjs-core';
import { env, Tensor } from 'onnxruntime-web/webgpu';
import { loadModel } from '../../src/onnx-recipe.js';
import { loadWarp } from '../../src/tfjs-recipe.js';

// In both, the front half doubles its two inputs, and the back half squares. All turns run before any is read,
// so a buffer that is recycled too early shows.

export async function onnx(front, back, turns) {
  const model = await loadModel(front, back);
  const gpu = await env.webgpu.device;
  const resident = ({ data, shape }) => {
    const buffer = gpu.createBuffer({ size: 16 * Math.ceil(data.length / 4), usage: 0x8c });
    gpu.queue.writeBuffer(buffer, 0, data);
    return Tensor.fromGpuBuffer(buffer, { dataType: 'float32', dims: shape });
  };
  const feeds = turns.map(({ image, flow }) => ({ a: resident(image), b: resident(flow) }));
  const outputs = [];
  const { transfers } = await watchTransfers(async () => {
    for (const turn of feeds) outputs.push((await model(turn)).out);
  });
  const results = [];
  for (const out of outputs) results.push({ data: await out.getData(), shape: out.dims });
  return { transfers, results };
}

export async function tfjs(turns) {
  const warp = await loadWarp();
  const resident = ({ data, shape }) => tf.transpose(tf.tensor(data, shape), [0, 2, 3, 1]);
  const feeds = turns.map(({ image, flow }) => [resident(image), resident(flow)]);
  const before = tf.memory().numTensors;
  const { result: outputs, transfers } = await watchTransfers(() =>
    feeds.map(([a, b]) => tf.tidy(() => tf.square(warp(tf.add(a, a), tf.add(b, b))))),
  );
  const leaked = tf.memory().numTensors - before - outputs.length;
  const planes = outputs.map((out) => tf.transpose(out, [0, 3, 1, 2]));
  const results = await Promise.all(
    planes.map(async (out) => ({ data: await out.data(), shape: out.shape })),
  );
  return { transfers, results, leaked };
}
