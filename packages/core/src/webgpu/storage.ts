import type { Ending, Origin, Span, Storage } from '../backend.js';
import { type ArrayOf, arrayType, BYTES, type DType } from '../dtype.js';
import { OpsError } from '../errors.js';
import type { Kernel } from '../kernel/kernel.js';
import { HALF, narrow, widen } from '../narrow-float.js';
import type { GpuBackend } from './backend.js';
import copyHalvesSource from './copy-halves.wgsl';
import { COPY_DST, COPY_SRC } from './flags.js';
import type { Block } from './pool.js';

const copyHalvesKernel = {
  name: 'copy-halves',
  source: [copyHalvesSource],
  params: { offset: 'u32', length: 'u32' },
  buffers: { source: 'read', destination: 'write' },
} as const satisfies Kernel;

export class GpuStorage implements Storage {
  views = 0;
  readonly ownedBytes: number;
  readonly lease = this;
  #exposed = false;

  constructor(
    private readonly backend: GpuBackend,
    public origin: Origin,
    readonly block: Block,
    readonly dtype: DType,
    readonly borrowed: boolean,
  ) {
    this.ownedBytes = borrowed ? 0 : block.bytes;
  }

  get shared(): boolean {
    return this.borrowed || this.#exposed;
  }

  lends(value: unknown): boolean {
    return this.#exposed && value === this.block.buffer;
  }

  write(origin: Origin, data: ArrayOf<DType>, offset: number): void {
    this.#require(origin.name, COPY_DST, 'COPY_DST');
    // A borrowed buffer may be another tensor's, whose recorded work must come first.
    if (this.borrowed) this.backend.commands.submit();
    const { length } = data;
    const stored =
      this.dtype === 'float16'
        ? narrow(data as Float32Array, HALF, new Uint16Array(length + (length % 2)))
        : data;
    const bytes = new Uint8Array(stored.buffer, stored.byteOffset, stored.byteLength);
    if (this.#splitsWord({ offset, length })) {
      const staged = this.backend.allocate(origin, this.dtype, length, false);
      this.backend.uploads.write(origin, staged.block, 0, bytes);
      this.copy(origin, staged, { offset, length });
      staged.free('disposed');
    } else {
      this.backend.uploads.write(origin, this.block, offset * BYTES[this.dtype], bytes);
    }
  }

  copy(origin: Origin, source: GpuStorage, span: Span): void {
    this.#require(origin.name, COPY_DST, 'COPY_DST');
    if (source.block.buffer === this.block.buffer) {
      // A wrapped alias of this very buffer, which WebGPU cannot copy within.
      const staged = this.backend.allocate(origin, this.dtype, span.length, false);
      staged.copy(origin, source, { ...span, offset: 0 });
      this.copy(origin, staged, span);
      staged.free('disposed');
      return;
    }
    const blocks = [source.block, this.block];
    const [offset, bytes] = [span.offset, span.length].map((elements) => elements * BYTES[this.dtype]);
    // A kernel can read any buffer that is an operator's input, even one that may not be copied from.
    if (this.#splitsWord(span) || !(source.block.buffer.usage & COPY_SRC)) {
      this.backend.dispatcher.dispatch(origin, copyHalvesKernel, [source, this], {
        workgroups: Math.ceil((bytes / 4 + 1) / 256),
        params: { offset: offset / 2, length: bytes / 2 },
      });
      return;
    }
    this.backend.commands
      .encoder(origin, blocks)
      .copyBufferToBuffer(source.block.buffer, 0, this.block.buffer, offset, bytes);
  }

  async read(name: string, { offset, length }: Span, reports: boolean): Promise<ArrayOf<DType>> {
    this.#require(name, COPY_SRC, 'COPY_SRC');
    const step = BYTES[this.dtype];
    const skipped = (offset * step) % 4;
    const range = {
      buffer: this.block.buffer,
      offset: offset * step - skipped,
      bytes: 4 * Math.ceil((skipped + length * step) / 4),
    };
    const bytes = await this.backend.read(name, this.origin, range, reports);
    return this.dtype === 'float16'
      ? widen(new Uint16Array(bytes, skipped, length), HALF)
      : new (arrayType(this.dtype))(bytes);
  }

  expose(): GPUBuffer {
    this.#exposed = true;
    this.backend.submit(false);
    return this.block.buffer;
  }

  free(ending: Ending): void {
    const { pool, dispatcher } = this.backend;
    if (this.borrowed) return;
    // Only `dispose()` tells us that whoever took the buffer is done with it.
    if (!this.#exposed || ending === 'disposed') {
      pool.release(this.block);
    } else if (ending === 'scoped') {
      pool.destroy(this.block);
    } else {
      pool.abandon(this.block);
      // Cached bind groups would keep the buffer from being collected as well.
      dispatcher.trim();
    }
  }

  /** WebGPU copies whole words only, and a word holds two float16. */
  #splitsWord({ offset, length }: Span): boolean {
    return this.dtype === 'float16' && (offset % 2 === 1 || length % 2 === 1);
  }

  #require(who: string, usage: number, usageName: string): void {
    if (!this.borrowed || this.block.buffer.usage & usage) return;
    throw new OpsError('option', `${who}: the wrapped buffer lacks the usage ${usageName}`);
  }
}
