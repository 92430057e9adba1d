import type { Urgency } from '../backend.js';
import type { Commands } from './commands.js';

// The first batch is small, so that the GPU starts early. Later ones grow, to spread a submit's cost.
const FIRST_BATCH = 16;
const LARGEST_BATCH = 128;
/** After this long without a submit the GPU may be idle, and one more costs the host little in comparison. */
const IDLE_MS = 2;

/**
 * Decides when the work of calls that have returned is submitted. A submit costs the host as much as several small
 * calls, so calls share submits: inside a scope, and outside one where nobody can see the queue.
 */
export class Scheduler {
  #batchSize = FIRST_BATCH;
  #lastSubmitMs = 0;
  /** A call has submitted since the program last waited, and a microtask is due to submit what follows. */
  #sharing = false;

  constructor(
    private readonly commands: Commands,
    private readonly isAdopted: boolean,
  ) {}

  submit(urgency: Urgency): void {
    const { open, isolated } = this.commands;
    this.commands.isolated = false;
    if (urgency === 'now' || (urgency === 'soon' && open && (isolated || !this.#mayShare()))) {
      this.#submit(FIRST_BATCH);
    } else if (open && open.dispatches >= this.#batchSize) {
      this.#submit(Math.min(2 * this.#batchSize, LARGEST_BATCH));
    } else if (open && urgency === 'soon') {
      open.deferred = true;
    }
  }

  /** A lone call starts at once. The calls that follow it before the program waits may share. */
  #mayShare(): boolean {
    if (this.isAdopted) return false;
    if (this.#sharing) return performance.now() - this.#lastSubmitMs < IDLE_MS;
    this.#sharing = true;
    queueMicrotask(() => {
      this.#sharing = false;
      this.#submit(FIRST_BATCH);
    });
    return false;
  }

  #submit(nextBatchSize: number): void {
    if (this.commands.submit()) this.#lastSubmitMs = performance.now();
    this.#batchSize = nextBatchSize;
  }
}
