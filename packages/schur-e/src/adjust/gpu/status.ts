import type { AsyncCall } from '@ops/core/kernel';
import { INTRINSICS_FAULT } from '../../cameras.js';
import { sharedStruct } from '../../struct.js';
import type { Ints } from '../../tensors.js';
import type { Problem } from '../problem.js';
import statusSource from './status.wgsl';

/** The status keeps the summaries of this many iterations, so no more may begin between two reads. */
export const RING_ITERATIONS = 8;

/** One source frame's part of what an iteration reports. */
const SUMMARY = /* @__PURE__ */ sharedStruct('Summary', { cost: 'f32', usedEdges: 'u32' });

const STATUS = /* @__PURE__ */ sharedStruct('Status', {
  /** The bitwise complement of the first iteration that failed, or 0. */
  notFailed: 'atomic<u32>',
  /** Whether conjugate gradients need more steps. */
  isSolving: 'u32',
  /** Their r · z, as a fraction of its first value. */
  progress: 'f32',
  isPlanInvalid: 'u32',
  hasBadIntrinsics: 'u32',
  /** The union of `kindsOf` over the current iteration's blocks. */
  edgeKinds: 'atomic<u32>',
  /** [RING_ITERATIONS, sources], as a ring buffer. */
  summaries: 'array<Summary>',
});

export const STATUS_SOURCES = [statusSource, STATUS.source, SUMMARY.source] as const;

/** The one buffer through which the GPU reports on an adjustment. Reading it passes on each iteration's figures. */
export class Status {
  readonly tensor: Ints;
  /** How many iterations have had their linearisation recorded. */
  begun = 0;
  failedIteration: number | undefined;
  /** Whether a speculative plan turned out invalid. Nothing is reported then. */
  isPlanInvalid = false;
  #reported = 0;

  constructor(
    private readonly call: AsyncCall,
    private readonly sources: number,
    iterations: number,
    private readonly report: Problem['report'],
  ) {
    const rows = Math.min(Math.max(iterations, 1), RING_ITERATIONS);
    this.tensor = call.empty([STATUS.at.summaries + rows * sources * SUMMARY.words], 'int32');
  }

  /** Waits for the GPU, and returns the state of conjugate gradients. */
  async read(): Promise<{ isSolving: boolean; progress: number }> {
    const words = await this.call.read(this.tensor);
    const floats = new Float32Array(words.buffer, words.byteOffset, words.length);
    const { at } = STATUS;
    this.isPlanInvalid = words[at.isPlanInvalid] === 1;
    if (words[at.hasBadIntrinsics] && !this.isPlanInvalid) this.call.raise(INTRINSICS_FAULT, 0);
    const hasFailed = words[at.notFailed] !== 0;
    if (hasFailed) this.failedIteration = ~words[at.notFailed];

    const known = this.isPlanInvalid ? 0 : Math.min(this.begun, (this.failedIteration ?? Infinity) + 1);
    const rowWords = this.sources * SUMMARY.words;
    for (; this.#reported < known; this.#reported++) {
      const first = at.summaries + (this.#reported % RING_ITERATIONS) * rowWords;
      let [cost, usedEdges] = [0, 0];
      for (let summary = first; summary < first + rowWords; summary += SUMMARY.words) {
        cost += floats[summary + SUMMARY.at.cost];
        usedEdges += words[summary + SUMMARY.at.usedEdges];
      }
      this.report(cost, usedEdges);
    }
    return { isSolving: words[at.isSolving] === 1 && !hasFailed, progress: floats[at.progress] };
  }
}
