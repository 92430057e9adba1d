import type { Backend, FromWorker, JobRequest, Machine, Report, ToWorker } from '../messages.js';

export type Outcome = Extract<FromWorker, { kind: 'done' | 'failed' }> | { kind: 'stopped' };

/**
 * Runs one job at a time in a worker. A job is stopped by ending the worker: that works in the middle of a
 * long CPU call, and frees its device with every tensor. A failed job ends it too, in case the device was lost.
 */
export class Runner {
  #worker?: Worker;
  #running?: { onReport(report: Report): void; settle(outcome: Outcome): void };

  /** `onMachine` is told what each new worker runs on, and `onFault` of a failure outside any job. */
  constructor(
    private readonly backend: Backend,
    private readonly onMachine: (machine: Machine) => void,
    private readonly onFault: (message: string) => void,
  ) {
    this.#start();
  }

  /** Replaces the job that is running, if there is one. */
  run(request: JobRequest, onReport: (report: Report) => void): Promise<Outcome> {
    this.stop();
    (this.#worker ?? this.#start()).postMessage({ kind: 'run', ...request } satisfies ToWorker);
    return new Promise((settle) => {
      this.#running = { onReport, settle };
    });
  }

  stop(): void {
    if (this.#running) this.#finish({ kind: 'stopped' });
  }

  #start(): Worker {
    const worker = new Worker(new URL('../worker/main.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (worker !== this.#worker) return;
      if (data.kind === 'opened') this.onMachine(data.machine);
      else if (data.kind === 'report') this.#running?.onReport(data.report);
      else this.#finish(data);
    };
    worker.onerror = ({ message }) =>
      this.#finish({ kind: 'failed', message: message ?? 'The worker could not be loaded.' });
    worker.postMessage({ kind: 'open', backend: this.backend } satisfies ToWorker);
    this.#worker = worker;
    return worker;
  }

  #finish(outcome: Outcome): void {
    if (outcome.kind !== 'done') {
      this.#worker?.terminate();
      this.#worker = undefined;
    }
    if (!this.#running && outcome.kind === 'failed') this.onFault(outcome.message);
    this.#running?.settle(outcome);
    this.#running = undefined;
  }
}
