import type { Model } from '@ops/jobs/graph/model';
import type { Step } from './types.js';

export async function* train(model: Model, steps: number, seed: number): AsyncGenerator<Step> {
  for (let step = 1; step <= steps; step++) {
    const tensors = [model.train(step, seed), model.logits()];
    const [losses, logits] = await Promise.all(tensors.map((tensor) => tensor.read()));
    for (const tensor of tensors) tensor.dispose();
    yield { loss: losses.reduce((sum, loss) => sum + loss), logits };
  }
}
