import type { AsyncCall } from '@ops/core/kernel';
import { INTRINSICS_FAULT } from '../../cameras.js';
import type { Floats } from '../../tensors.js';
import type { Problem } from '../problem.js';

/** As in status.wgsl. */
export const COST_ROWS = 8;
const HEADER = 6;

/** Follows the GPU's status.wgsl, and passes on the costs that it finds there. */
export class Status {
  readonly tensor: Floats;
  /** The iterations whose linearisation has been recorded. At most `COST_ROWS` may begin between two reads. */
  begun = 0;
  failedIteration: number | undefined;
  /** Whether the plan was a wrong guess. Nothing is reported then. */
  isVoid = false;
  #reported = 0;

  constructor(
    private readonly call: AsyncCall,
    private readonly sources: number,
    iterations: number,
    private readonly report: Problem['report'],
  ) {
    this.tensor = call.empty(
      [HEADER + 2 * Math.min(Math.max(iterations, 1), COST_ROWS) * sources],
      'float32',
    );
  }

  /** Gives what conjugate gradients last said. */
  async read(): Promise<{ isSolving: boolean; progress: number }> {
    const floats = await this.call.read(this.tensor);
    const words = new Int32Array(floats.buffer, floats.byteOffset, floats.length);
    const [notFailed, isSolving, , isVoid, hasBadIntrinsics] = words;
    this.isVoid = isVoid === 1;
    if (hasBadIntrinsics && !this.isVoid) this.call.raise(INTRINSICS_FAULT, 0);
    if (notFailed !== 0) this.failedIteration = ~notFailed;
    const known = this.isVoid ? 0 : Math.min(this.begun, (this.failedIteration ?? Infinity) + 1);
    for (; this.#reported < known; this.#reported++) {
      const first = HEADER + 2 * (this.#reported % COST_ROWS) * this.sources;
      let [cost, usedEdges] = [0, 0];
      for (let at = first; at < first + 2 * this.sources; at += 2) {
        cost += floats[at];
        usedEdges += words[at + 1];
      }
      this.report(cost, usedEdges);
    }
    return { isSolving: isSolving === 1 && notFailed === 0, progress: floats[2] };
  }
}
