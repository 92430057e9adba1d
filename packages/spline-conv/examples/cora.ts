// Trains SplineCNN to classify the nodes of a citation graph, or evaluates a PyTorch Geometric checkpoint on it.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createDevice, type Device } from '@ops/core';
import { writeSafetensors } from '@ops/core/safetensors';
import type { Aggregation } from '@ops/spline-conv';
import { SingleBar } from 'cli-progress';
import { Command, Option } from 'commander';
import {
  type BackendFlag,
  backendOption,
  oneNumber,
  openDevice,
  reportCheck,
  runJob,
} from '../../../tools/demo/src/job/index.js';
import { readDataset, readTensors } from './cora/dataset.js';
import { type Dataset, describeShare, generateDataset, judge, SPLITS } from './cora/graph.js';
import { initialState, Model } from './cora/model.js';
import { plotLoss } from './cora/plot.js';

interface Flags extends BackendFlag {
  steps?: number;
  seed: number;
  degree: number;
  aggr: Aggregation;
  out: string;
}

async function train(model: Model, steps: number, seed: number): Promise<number[]> {
  const bar = new SingleBar({
    format: 'training [{bar}] {value}/{total}, loss {loss}',
    noTTYOutput: true,
    notTTYSchedule: 10_000,
  });
  const losses: number[] = [];
  bar.start(steps, 0, { loss: '-' });
  try {
    for (let step = 1; step <= steps; step++) {
      const parts = model.train(step, seed);
      losses.push((await parts.read()).reduce((sum, part) => sum + part, 0));
      parts.dispose();
      bar.update(step, { loss: losses[step - 1].toFixed(3) });
      // On the CPU nothing else gives the bar's timer a turn.
      await new Promise(setImmediate);
    }
  } finally {
    bar.stop();
  }
  return losses;
}

function describeAccuracy(data: Dataset, logits: Float32Array): string {
  const isRight = judge(data, logits);
  return SPLITS.map((split) => `${split} ${describeShare(data.splits[split], isRight)}`).join(', ');
}

async function main(
  graphFile: string | undefined,
  checkpointFile: string | undefined,
  flags: Flags,
): Promise<void> {
  const { degree, aggr } = flags;
  const data = graphFile ? readDataset(graphFile) : generateDataset();
  let state = checkpointFile ? readTensors(checkpointFile).tensors : initialState(data, flags.seed);
  const [gpu, cpu] = [await createDevice(), await createDevice({ backend: 'cpu' })];
  const modelOn = (device: Device): Model => new Model(device, data, state, { degree, aggr });
  console.log(`adapter  ${gpu.description}`);

  if (!checkpointFile) {
    if (data.splits.train.length === 0) throw new Error(`${graphFile}: trainMask has no node to train on`);
    const trainer = await openDevice(flags, graphFile);
    const model = modelOn(trainer);
    const start = performance.now();
    const losses = await train(model, flags.steps ?? (graphFile ? 200 : 40), flags.seed);
    console.log(
      `time     ${((performance.now() - start) / 1000).toFixed(1)} s for ${losses.length} steps on ${trainer.backend}`,
    );
    state = await model.checkpoint();
    trainer.dispose();
    mkdirSync(flags.out, { recursive: true });
    writeFileSync(join(flags.out, 'cora.png'), plotLoss(losses));
    writeFileSync(join(flags.out, 'cora-trained.safetensors'), writeSafetensors(state));
    console.log(`picture  ${join(flags.out, 'cora.png')}`);
    console.log(`weights  ${join(flags.out, 'cora-trained.safetensors')}`);
  }

  const [logits, reference] = [await modelOn(gpu).logits().read(), await modelOn(cpu).logits().read()];
  const norm = (values: Float32Array): number =>
    Math.sqrt(values.reduce((sum, value) => sum + value ** 2, 0));
  const error = norm(logits.map((value, i) => value - reference[i])) / (norm(reference) || 1);
  console.log(`result   ${describeAccuracy(data, logits)}`);
  reportCheck(error <= 1e-5, `logits within ${error.toExponential(0)} of the CPU reference`);
}

const count = oneNumber(
  'a whole number below 10 million',
  (value) => Number.isInteger(value) && value >= 0 && value < 1e7,
);

const program = new Command('cora')
  .argument(
    '[graph.safetensors]',
    'with y, trainMask, valMask, testMask, edgeIndex, perhaps pseudo, and x: dense, or as x.indptr and x.indices',
  )
  .argument(
    '[checkpoint.safetensors]',
    'a state_dict with layers conv1 and conv2, to evaluate instead of training',
  )
  .option('--steps <count>', 'default: 200, or 40 on the generated graph', count)
  .option('--degree <number>', "of the model's splines, which a checkpoint does not store", count, 1)
  .addOption(new Option('--aggr <name>', 'likewise').choices(['mean', 'add', 'max']).default('mean'))
  .option('--seed <number>', 'of the initial weights and the dropout', count, 0)
  .addOption(backendOption('train'))
  .option('--out <folder>', 'where to write the plot of the loss, and the weights', 'out')
  .action(main);
await runJob(program);
