import type { Device } from '@ops/core';
import { readSafetensors, writeSafetensors } from '@ops/core/safetensors';
import { parseFile } from '@ops/jobs/files';
import {
  type Dataset,
  describeShare,
  generateDataset,
  judge,
  readDataset,
  SPLITS,
} from '@ops/jobs/graph/dataset';
import { initialState, Model } from '@ops/jobs/graph/model';
import { relativeError, type Tensors } from '@ops/jobs/tensors';
import type { Aggregation } from '@ops/spline-conv';
import { Option } from 'commander';
import type { Job } from '../job.js';
import { oneNumber } from '../shell/numbers.js';
import type { Session } from '../shell/session.js';
import { timed } from '../shell/timing.js';

interface Flags {
  steps?: number;
  seed: number;
  degree: number;
  aggr: Aggregation;
}

/** Returns the trained state_dict, which it also saves. */
async function train(model: Model, steps: number, seed: number, session: Session): Promise<Tensors> {
  const losses: number[] = [];
  const [, ms] = await timed(() =>
    session.withProgress('training', async (show) => {
      for (let step = 1; step <= steps; step++) {
        const parts = model.train(step, seed);
        const loss = (await parts.read()).reduce((sum, part) => sum + part, 0);
        parts.dispose();
        if (!Number.isFinite(loss))
          throw new Error(`the loss is ${loss} at step ${step}; scale the features down`);
        losses.push(loss);
        show(step / steps, `${step}/${steps}, loss ${loss.toFixed(3)}`);
      }
    }),
  );
  session.time(ms, `for ${steps} steps`);
  session.record({ losses });
  const state = await model.checkpoint();
  const { plotLoss } = await import('../plots/loss.js');
  session.save('picture', { 'cora.png': plotLoss(losses) });
  session.save('weights', { 'cora-trained.safetensors': writeSafetensors(state) });
  return state;
}

function reportAccuracy(data: Dataset, logits: Float32Array, session: Session): void {
  const isRight = judge(data, logits);
  const counts = SPLITS.map((split) => {
    const nodes = data.splits[split];
    return [split, { right: nodes.filter((node) => isRight[node]).length, nodes: nodes.length }];
  });
  const shares = SPLITS.map((split) => `${split} ${describeShare(data.splits[split], isRight)}`);
  session.say('result', shares.join(', '), Object.fromEntries(counts));
}

const count = oneNumber(
  'a whole number below 10 million',
  (value) => Number.isInteger(value) && value >= 0 && value < 1e7,
);

export const cora: Job<Flags> = {
  name: 'cora',
  package: '@ops/spline-conv',
  summary: 'train SplineCNN on a citation graph, or evaluate it',
  usage: 'graph.safetensors [checkpoint.safetensors]',
  example: 'cora.safetensors --steps 200',
  writes: 'the plot of the loss, and the weights',

  declare: (command) =>
    command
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
      .option('--seed <number>', 'of the initial weights and the dropout', count, 0),

  async run([graphFile, checkpointFile], { steps = graphFile ? 200 : 40, seed, degree, aggr }, session) {
    const data = graphFile ? await readDataset(session.file(graphFile)) : generateDataset();
    const checkpoint = checkpointFile
      ? await parseFile(session.file(checkpointFile), readSafetensors)
      : undefined;
    if (!checkpoint && data.splits.train.length === 0)
      throw new Error(`${graphFile}: trainMask has no node to train on`);
    const modelOn = (device: Device, state: Tensors): Model =>
      new Model(device, data, state, { degree, aggr });

    const device = await session.open({ saves: !checkpoint });
    const state =
      checkpoint?.tensors ?? (await train(modelOn(device, initialState(data, seed)), steps, seed, session));
    const logits = await modelOn(device, state).logits().read();
    reportAccuracy(data, logits, session);
    await session.checkAgainstCpu(device, async (cpu) => {
      const error = relativeError(logits, await modelOn(cpu, state).logits().read());
      return [error <= 1e-5, `logits within ${error.toExponential(0)} of`];
    });
  },
};
