// Computes the message of each edge of a graph from a spline of weight matrices, and saves the messages.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createDevice } from '@ops/core';
import { readSafetensors, type TensorToStore, writeSafetensors } from '@ops/core/safetensors';
import { splineWeighting } from '@ops/spline-conv';
import { Command } from 'commander';
import { reportCheck, runJob } from '../../../tools/demo/src/job/index.js';

type Layer = Record<'x' | 'weight' | 'basis' | 'weightIndex', TensorToStore>;

/** Edges with coordinates in the unit square, over a 5 x 5 spline of degree 1. */
function generate(edges = 4096, channels = 16): Layer {
  const wave = (shape: number[]): TensorToStore => ({
    data: new Float32Array(shape.reduce((size, length) => size * length)).map((_, i) => Math.sin(i * i)),
    shape,
  });
  const basis = new Float32Array(4 * edges);
  const weightIndex = new Int32Array(4 * edges);
  for (let edge = 0; edge < edges; edge++) {
    const [u, v] = [Math.SQRT2, Math.PI].map((step) => 4 * ((edge * step) % 1));
    const [a, b, cell] = [u % 1, v % 1, Math.floor(u) + 5 * Math.floor(v)];
    basis.set([(1 - a) * (1 - b), a * (1 - b), (1 - a) * b, a * b], 4 * edge);
    weightIndex.set([cell, cell + 1, cell + 5, cell + 6], 4 * edge);
  }
  return {
    x: wave([edges, channels]),
    weight: wave([25, channels, channels]),
    basis: { data: basis, shape: [edges, 4] },
    weightIndex: { data: weightIndex, shape: [edges, 4] },
  };
}

/** A name may have a prefix, as in `conv1.weight`, and PyTorch's spelling, as in `weight_index`. */
function readLayer(file: string): Layer {
  const { tensors } = readSafetensors(readFileSync(file));
  const find = (name: string): TensorToStore => {
    const keys = Object.keys(tensors).filter(
      (key) => key.replace(/^.*\.|_/g, '').toLowerCase() === name.toLowerCase(),
    );
    if (keys.length === 1) return tensors[keys[0]];
    throw new Error(`${file} must have one tensor named ${name}, but has ${Object.keys(tensors).join(', ')}`);
  };
  return { x: find('x'), weight: find('weight'), basis: find('basis'), weightIndex: find('weightIndex') };
}

async function weigh(file: string | undefined, { out }: { out: string }): Promise<void> {
  const { x, weight, basis, weightIndex } = file ? readLayer(file) : generate();

  const [gpu, cpu] = [await createDevice(), await createDevice({ backend: 'cpu' })];
  const [onGpu, onCpu] = [gpu, cpu].map((device) => ({
    x: device.tensor(x.data, x.shape, 'float32'),
    weight: device.tensor(weight.data, weight.shape, 'float32'),
    basis: device.tensor(basis.data, basis.shape, 'float32'),
    weightIndex: device.tensor(weightIndex.data, weightIndex.shape, 'int32'),
  }));
  await splineWeighting(onGpu).read(); // The first call compiles the shaders.
  const start = performance.now();
  const messages = splineWeighting(onGpu);
  const data = await messages.read();
  const ms = performance.now() - start;

  const reference = await splineWeighting(onCpu).read();
  const norm = (values: Float32Array): number =>
    Math.sqrt(values.reduce((sum, value) => sum + value ** 2, 0));
  const error = norm(data.map((value, i) => value - reference[i])) / (norm(reference) || 1);
  mkdirSync(out, { recursive: true });
  writeFileSync(
    join(out, 'weighting.safetensors'),
    writeSafetensors({ out: { data, shape: messages.shape } }),
  );
  const [matrices, ins, outs] = weight.shape;
  console.log(`adapter  ${gpu.description}`);
  console.log(
    `result   ${x.shape[0]} edges from ${ins} to ${outs} channels through ${matrices} matrices, norm ${norm(data).toPrecision(6)}`,
  );
  reportCheck(error <= 1e-5, `within ${error.toExponential(0)} of the CPU reference`);
  console.log(`time     ${ms.toFixed(2)} ms, with the read-back`);
  console.log(`output   ${join(out, 'weighting.safetensors')}`);
}

const program = new Command('weighting')
  .argument(
    '[layer.safetensors]',
    'with x [E, Min], weight [K, Min, Mout], basis [E, S] and weightIndex [E, S]',
  )
  .option('--out <folder>', 'where to write the messages', 'out')
  .action(weigh);
await runJob(program);
