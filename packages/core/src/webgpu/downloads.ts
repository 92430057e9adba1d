import type { Origin } from '../backend.js';
import type { Block } from './block.js';
import type { Commands } from './commands.js';
import { COPY_DST, MAP_READ } from './flags.js';
import type { Ledger } from './ledger.js';
import { sizeClass } from './pool.js';

const MAX_SPARE_BUFFERS = 16;
const MAX_SPARE_BYTES = 256 * 2 ** 20;

export interface ByteRange {
  buffer: GPUBuffer;
  /** The buffer's block, if it is a tensor's. */
  block?: Block;
  offset: number;
  bytes: number;
}

/** Copies what it needs from mapped bytes, which are gone once it has returned. */
export type Take<Value> = (mapped: ArrayBuffer) => Value;

/** Whether a download failed because the device is gone. The error itself is empty. */
export function isLoss(error: unknown): boolean {
  return (error as Error | undefined)?.name === 'AbortError';
}

/** Copies from the GPU to the host, through staging buffers that are reused. */
export class Downloads {
  readonly #spare: GPUBuffer[] = [];
  readonly #needsPolling = /Firefox\//.test(globalThis.navigator?.userAgent);

  constructor(
    private readonly gpu: GPUDevice,
    private readonly ledger: Ledger,
    private readonly commands: Commands,
  ) {}

  /** Records a copy, which resolves some time after the next submit. Nothing is taken unless `checked` resolves. */
  async request<Value>(
    origin: Origin,
    { buffer, block, offset, bytes }: ByteRange,
    take: Take<Value>,
    checked?: () => Promise<unknown>,
  ): Promise<Value> {
    const staging = this.#staging(origin, bytes);
    this.commands.record(origin, block ? [block] : [], (encoder) =>
      encoder.copyBufferToBuffer(buffer, offset, staging, 0, bytes),
    );
    try {
      await new Promise((resolve) =>
        this.commands.afterSubmit(() => resolve(this.#map(origin, staging, bytes))),
      );
      await checked?.();
      // Destroying the device unmaps it again, perhaps before this continuation runs.
      if (staging.mapState !== 'mapped') throw new DOMException('', 'AbortError');
      const value = take(staging.getMappedRange(0, bytes));
      staging.unmap();
      this.#spare.push(staging);
      this.#shrink(MAX_SPARE_BUFFERS);
      return value;
    } catch (error) {
      staging.destroy();
      throw error;
    }
  }

  trim(): void {
    this.#shrink(0);
  }

  #map(origin: Origin, staging: GPUBuffer, bytes: number): Promise<unknown> {
    const mapped = this.ledger.guard(origin, 'validation', 'could not map', () =>
      staging.mapAsync(MAP_READ, 0, bytes),
    );
    if (!this.#needsPolling) return mapped;
    // Firefox looks for finished work every 100 ms, and at each submit. This can go once it has mended
    // https://bugzilla.mozilla.org/show_bug.cgi?id=1870699
    const poll = setInterval(() => this.gpu.queue.submit([]), 1);
    return mapped.finally(() => clearInterval(poll));
  }

  #staging(origin: Origin, bytes: number): GPUBuffer {
    const size = sizeClass(bytes, this.gpu.limits.maxBufferSize);
    const position = this.#spare.findIndex((buffer) => buffer.size === size);
    if (position >= 0) return this.#spare.splice(position, 1)[0];
    this.commands.isolate();
    return this.ledger.guard(origin, 'out-of-memory', `could not allocate ${size} bytes to read into`, () =>
      this.gpu.createBuffer({ label: 'ops download', size, usage: MAP_READ | COPY_DST }),
    );
  }

  #shrink(count: number): void {
    const spareBytes = (): number => this.#spare.reduce((sum, buffer) => sum + buffer.size, 0);
    while (this.#spare.length > count || spareBytes() > MAX_SPARE_BYTES) this.#spare.shift()?.destroy();
  }
}
