import type { Origin } from '../backend.js';
import { OpsError } from '../errors.js';

/** What an error scope or a fault slot will report, if anything. */
export type Answer = Promise<OpsError | undefined>;

/** An error scope or a fault slot of one piece of work, whose answer has yet to come. */
interface Pending {
  origin: Origin;
  answer: Answer;
  /** Earlier work whose failure would make the answer meaningless. */
  premise: Origin | undefined;
}

const MAX_ENTRIES = 4096;
const MAX_UNREPORTED = 64;

/**
 * Carries the faults that only the GPU sees to the data they spoil. Between two checks it lists the pending error
 * scopes, and which work used the results of which. A check awaits the answers and spreads the errors.
 */
export class Ledger {
  readonly #gpu: GPUDevice;
  readonly #onFound: (error: OpsError) => void;
  #pending: Pending[] = [];
  #links: [dependent: Origin, source: Origin][] = [];
  #unreported: OpsError[] = [];
  #lastCheck: Promise<unknown> = Promise.resolve();
  readonly #checks = { begun: 0, ended: 0 };

  constructor(gpu: GPUDevice, onFound: (error: OpsError) => void) {
    this.#gpu = gpu;
    this.#onFound = onFound;
  }

  get isLong(): boolean {
    return this.#pending.length + this.#links.length > MAX_ENTRIES;
  }

  /** Work takes the error of its first failed source. A `foremost` source goes before those it would also spoil. */
  inherit(dependent: Origin, source: Origin, foremost = false): void {
    // Most sources, such as pipelines, pooled buffers and weights, were found sound long ago.
    if (!source.error && (source.lastCheck ?? Infinity) <= this.#checks.ended) return;
    dependent.lastCheck = this.#checks.begun + 1;
    this.#links[foremost ? 'unshift' : 'push']([dependent, source]);
  }

  ask(origin: Origin, answer: Answer, premise?: Origin): void {
    origin.lastCheck = this.#checks.begun + 1;
    // An answer fails only with the device, which every read checks for itself.
    this.#pending.push({ origin, answer: answer.catch(() => undefined), premise });
  }

  /** Makes WebGPU calls in an error scope of their own, so that an adopted device's handlers hear nothing. */
  attempt<Result>(
    origin: Origin,
    filter: GPUErrorFilter,
    what: string,
    calls: () => Result,
  ): { result: Result; answer: Answer } {
    const code = filter === 'out-of-memory' ? filter : 'device';
    const pop = (): Answer =>
      this.#gpu.popErrorScope().then(
        (error) => (error ? new OpsError(code, `${origin.name}: ${what}: ${error.message}`) : undefined),
        () => undefined,
      );
    this.#gpu.pushErrorScope(filter);
    try {
      return { result: calls(), answer: pop() };
    } catch (error) {
      pop();
      throw error;
    }
  }

  /** An `attempt` whose error goes to `origin` at the next check. */
  guard<Result>(origin: Origin, filter: GPUErrorFilter, what: string, calls: () => Result): Result {
    const { result, answer } = this.attempt(origin, filter, what, calls);
    this.ask(origin, answer);
    return result;
  }

  /** Resolves the errors of all that is listed, which must have been submitted. `then` runs before any later check. */
  check<Result>(then: () => Result): Promise<Result> {
    const pending = this.#pending;
    const links = this.#links;
    this.#pending = [];
    this.#links = [];
    this.#checks.begun++;
    const check = this.#lastCheck.then(async () => {
      let shortage: OpsError | undefined;
      for (const { origin, answer, premise } of pending) {
        const error = await answer;
        if (!error || origin.error || premise?.error) continue;
        // A buffer that could not be allocated makes each later use invalid, so those errors name the cause instead.
        if (shortage && error.code === 'device') origin.error = shortage;
        else origin.error = this.#found(error);
        if (error.code === 'out-of-memory') shortage ??= error;
      }
      // Links are in program order, so one pass reaches every descendant.
      for (const [dependent, source] of links) dependent.error ??= source.error;
      this.#checks.ended++;
      return then();
    });
    this.#lastCheck = check;
    return check;
  }

  /** The first fault that no read has rejected with yet. The others live on in the results they marked. */
  report(): OpsError | undefined {
    return this.#unreported.splice(0)[0];
  }

  /** Takes back a fault that has reached the user another way. */
  withdraw(error: OpsError | undefined): void {
    this.#unreported = this.#unreported.filter((other) => other !== error);
  }

  #found(error: OpsError): OpsError {
    if (this.#unreported.length < MAX_UNREPORTED) this.#unreported.push(error);
    this.#onFound(error);
    return error;
  }
}
