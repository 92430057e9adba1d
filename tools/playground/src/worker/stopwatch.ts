import { formatTime } from '../format.js';

/** Times the rounds of a job, leaving out what happens between them. */
export class Stopwatch {
  readonly #times: number[] = [];

  get rounds(): number {
    return this.#times.length;
  }

  async time<Result>(round: () => Promise<Result>): Promise<Result> {
    const start = performance.now();
    const result = await round();
    this.#times.push(performance.now() - start);
    return result;
  }

  /** Times each step, and holds it back until `leastMs` after the one before, so that the eye can follow. */
  async *pace<Step>(steps: AsyncIterator<Step>, leastMs: number): AsyncGenerator<Step> {
    for (let due = 0; ; due = performance.now() + leastMs) {
      const start = performance.now();
      const { done, value } = await steps.next();
      if (done) return;
      this.#times.push(performance.now() - start);
      await new Promise((resolve) => setTimeout(resolve, due - performance.now()));
      yield value;
    }
  }

  /** The median of the rounds after the first, which is apart because it pays for set-up. */
  describe(round: string): string {
    const [first, ...later] = this.#times;
    if (later.length === 0) return `${formatTime(first)} for the first, with set-up.`;
    const median = later.sort((a, b) => a - b)[later.length >> 1];
    return `${formatTime(median)} ${round}. The first took ${formatTime(first)}, with set-up.`;
  }
}
