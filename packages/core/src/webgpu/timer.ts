import type { KernelTime } from '../api.js';
import type { Origin } from '../backend.js';
import type { Commands } from './commands.js';
import type { Downloads } from './downloads.js';
import { COPY_SRC, QUERY_RESOLVE } from './flags.js';

const QUERIES = 1024;
const QUERY_BYTES = 8;

/** Timestamps round each dispatch, for one profile. */
export class Timer {
  readonly #origin: Origin = { name: 'device.profile' };
  readonly #queries: GPUQuerySet;
  readonly #resolved: GPUBuffer;
  readonly #collected: Promise<KernelTime[]>[] = [];
  #open: Omit<KernelTime, 'ms'>[] = [];

  constructor(
    gpu: GPUDevice,
    private readonly commands: Commands,
    private readonly downloads: Downloads,
  ) {
    this.#queries = gpu.createQuerySet({ type: 'timestamp', count: QUERIES });
    this.#resolved = gpu.createBuffer({ size: QUERIES * QUERY_BYTES, usage: QUERY_RESOLVE | COPY_SRC });
  }

  next(operator: string, kernel: string): GPUComputePassTimestampWrites {
    if (2 * this.#open.length === QUERIES) this.#collect();
    const first = 2 * (this.#open.push({ operator, kernel }) - 1);
    return { querySet: this.#queries, beginningOfPassWriteIndex: first, endOfPassWriteIndex: first + 1 };
  }

  /** Resolves some time after the next submit. */
  async finish(): Promise<KernelTime[]> {
    this.#collect();
    this.commands.afterSubmit(() => {
      this.#queries.destroy();
      this.#resolved.destroy();
    });
    return (await Promise.all(this.#collected)).flat();
  }

  #collect(): void {
    const kernels = this.#open;
    if (kernels.length === 0) return;
    this.#open = [];
    const count = 2 * kernels.length;
    this.commands.record(this.#origin, [], (encoder) =>
      encoder.resolveQuerySet(this.#queries, 0, count, this.#resolved, 0),
    );
    const range = { buffer: this.#resolved, offset: 0, bytes: count * QUERY_BYTES };
    const times = this.downloads
      .request(this.#origin, range, (mapped) => mapped.slice(0))
      .then(
        (bytes) => {
          const ns = new BigInt64Array(bytes);
          // A counter may be reset between two timestamps.
          return kernels.map((kernel, i) => ({
            ...kernel,
            ms: Math.max(0, Number(ns[2 * i + 1] - ns[2 * i])) / 1e6,
          }));
        },
        // The profile ends with a sync, which names the cause.
        () => [],
      );
    this.#collected.push(times);
  }
}
