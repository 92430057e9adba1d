import type { Origin } from '../backend.js';
import { OpsError } from '../errors.js';

/** Something that the GPU has yet to tell us about one piece of work. */
interface Inquiry {
  origin: Origin;
  answer: Promise<OpsError | undefined>;
  /** Earlier work whose failure would make the answer meaningless. */
  premise: Origin | undefined;
}

const AUDIT_AFTER_ENTRIES = 4096;
const MOST_UNREPORTED = 64;

/**
 * Carries the faults that only the GPU sees to the data they spoil. Between two audits it lists the open
 * inquiries, and which work used the results of which; an audit awaits the answers and spreads the errors.
 */
export class Ledger {
  readonly #gpu: GPUDevice;
  readonly #onFound: (error: OpsError) => void;
  #inquiries: Inquiry[] = [];
  #links: [heir: Origin, source: Origin][] = [];
  #unreported: OpsError[] = [];
  #lastAudit: Promise<unknown> = Promise.resolve();
  readonly #audits = { begun: 0, ended: 0 };

  constructor(gpu: GPUDevice, onFound: (error: OpsError) => void) {
    this.#gpu = gpu;
    this.#onFound = onFound;
  }

  get isLong(): boolean {
    return this.#inquiries.length + this.#links.length > AUDIT_AFTER_ENTRIES;
  }

  /** An heir takes the error of its first failed source. A `foremost` one goes before those it would also spoil. */
  inherit(heir: Origin, source: Origin, foremost = false): void {
    // Most sources, such as pipelines, pooled buffers and weights, were found sound long ago.
    if (!source.error && (source.lastAudit ?? Infinity) <= this.#audits.ended) return;
    heir.lastAudit = this.#audits.begun + 1;
    this.#links[foremost ? 'unshift' : 'push']([heir, source]);
  }

  ask(origin: Origin, answer: Promise<OpsError | undefined>, premise?: Origin): void {
    origin.lastAudit = this.#audits.begun + 1;
    // An answer fails only with the device, which every read checks for itself.
    this.#inquiries.push({ origin, answer: answer.catch(() => undefined), premise });
  }

  /** Makes WebGPU calls in an error scope of their own, so that an adopted device's handlers hear nothing. */
  guard<Result>(origin: Origin, filter: GPUErrorFilter, what: string, calls: () => Result): Result {
    const code = filter === 'out-of-memory' ? filter : 'device';
    this.#gpu.pushErrorScope(filter);
    try {
      return calls();
    } finally {
      const answer = this.#gpu
        .popErrorScope()
        .then((error) =>
          error ? new OpsError(code, `${origin.name}: ${what}: ${error.message}`) : undefined,
        );
      this.ask(origin, answer);
    }
  }

  /** Settles everything listed so far, which must have been submitted. `then` runs before any later audit. */
  audit<Result>(then: () => Result): Promise<Result> {
    const inquiries = this.#inquiries;
    const links = this.#links;
    this.#inquiries = [];
    this.#links = [];
    this.#audits.begun++;
    const audit = this.#lastAudit.then(async () => {
      let shortage: OpsError | undefined;
      for (const { origin, answer, premise } of inquiries) {
        const error = await answer;
        if (!error || origin.error || premise?.error) continue;
        // A buffer that could not be allocated makes each later use invalid: name the cause instead.
        if (shortage && error.code === 'device') origin.error = shortage;
        else origin.error = this.#found(error);
        if (error.code === 'out-of-memory') shortage ??= error;
      }
      // Links are in program order, so one pass reaches every descendant.
      for (const [heir, source] of links) heir.error ??= source.error;
      this.#audits.ended++;
      return then();
    });
    this.#lastAudit = audit;
    return audit;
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
    if (this.#unreported.length < MOST_UNREPORTED) this.#unreported.push(error);
    this.#onFound(error);
    return error;
  }
}
