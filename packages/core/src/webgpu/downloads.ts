import type { Origin } from '../backend.js';
import type { Commands } from './commands.js';
import { COPY_DST, MAP_READ } from './flags.js';
import type { Ledger } from './ledger.js';
import { sizeClass } from './pool.js';

const MOST_SPARE_BUFFERS = 16;
const MOST_SPARE_BYTES = 256 * 2 ** 20;

/** Whether a download failed because the device is gone. The error itself is empty. */
export function isLoss(error: unknown): boolean {
  return (error as Error | undefined)?.name === 'AbortError';
}

/** Copies from the GPU to the host, through staging buffers that are reused. */
export class Downloads {
  readonly #spare: GPUBuffer[] = [];

  constructor(
    private readonly gpu: GPUDevice,
    private readonly ledger: Ledger,
    private readonly commands: Commands,
  ) {}

  /** Records a copy, which resolves some time after the next submit. */
  async request(origin: Origin, source: GPUBuffer, offset: number, bytes: number): Promise<ArrayBuffer> {
    const staging = this.#staging(origin, bytes);
    this.commands.encoder(origin).copyBufferToBuffer(source, offset, staging, 0, bytes);
    try {
      await new Promise((resolve) => {
        const map = (): Promise<undefined> => staging.mapAsync(MAP_READ, 0, bytes);
        this.commands.afterSubmit(() =>
          resolve(this.ledger.guard(origin, 'validation', 'could not map', map)),
        );
      });
      // Destroying the device unmaps it again, perhaps before this turn has come.
      if (staging.mapState !== 'mapped') throw new DOMException('', 'AbortError');
      const copy = staging.getMappedRange(0, bytes).slice(0);
      staging.unmap();
      this.#spare.push(staging);
      this.#shrink(MOST_SPARE_BUFFERS);
      return copy;
    } catch (error) {
      staging.destroy();
      throw error;
    }
  }

  trim(): void {
    this.#shrink(0);
  }

  #staging(origin: Origin, bytes: number): GPUBuffer {
    const size = sizeClass(bytes, this.gpu.limits.maxBufferSize);
    const position = this.#spare.findIndex((buffer) => buffer.size === size);
    if (position >= 0) return this.#spare.splice(position, 1)[0];
    return this.ledger.guard(origin, 'out-of-memory', `could not allocate ${size} bytes to read into`, () =>
      this.gpu.createBuffer({ label: 'ops download', size, usage: MAP_READ | COPY_DST }),
    );
  }

  #shrink(count: number): void {
    const spareBytes = (): number => this.#spare.reduce((sum, buffer) => sum + buffer.size, 0);
    while (this.#spare.length > count || spareBytes() > MOST_SPARE_BYTES) this.#spare.shift()?.destroy();
  }
}
