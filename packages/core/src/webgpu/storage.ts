import type { Ending, Origin, Runner, Span, Storage, Urgency } from '../backend.js';
import { type ArrayOf, arrayType, BYTES, checkAttached, type DType } from '../dtype.js';
import { OpsError } from '../errors.js';
import { HALF, narrow, widen } from '../narrow-float.js';
import type { Block } from './block.js';
import type { Commands } from './commands.js';
import type { ByteRange, Take } from './downloads.js';
import { COPY_DST, COPY_SRC } from './flags.js';
import { copyHalves } from './memory-kernels.js';
import type { Pipelines } from './pipelines.js';
import type { Pool } from './pool.js';
import type { Uploads } from './uploads.js';

/** What a storage needs of its backend. */
export interface StorageHost extends Runner {
  readonly commands: Commands;
  readonly pipelines: Pipelines;
  readonly pool: Pool;
  readonly uploads: Uploads;
  allocate(origin: Origin, dtype: DType, size: number, zeroed: boolean): GpuStorage;
  submit(urgency: Urgency): void;
  read<Value>(
    name: string,
    source: Origin,
    range: ByteRange,
    reports: boolean,
    take: Take<Value>,
  ): Promise<Value>;
}

export class GpuStorage implements Storage {
  views = 0;
  readonly ownedBytes: number;
  readonly lease = this;

  constructor(
    private readonly backend: StorageHost,
    public origin: Origin,
    readonly block: Block,
    readonly dtype: DType,
    readonly borrowed: boolean,
  ) {
    this.ownedBytes = borrowed ? 0 : block.bytes;
  }

  get shared(): boolean {
    return this.block.shared;
  }

  lends(value: unknown): boolean {
    return !this.borrowed && this.shared && value === this.block.buffer;
  }

  write(origin: Origin, data: ArrayOf<DType>, offset: number): void {
    this.#require(origin.name, COPY_DST, 'COPY_DST');
    // A borrowed buffer may be another tensor's, whose recorded work must come first.
    if (this.borrowed) this.backend.commands.flush();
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
      // The source is a wrapped alias of this buffer, and WebGPU cannot copy within one buffer.
      const staged = this.backend.allocate(origin, this.dtype, span.length, false);
      staged.copy(origin, source, { ...span, offset: 0 });
      this.copy(origin, staged, span);
      staged.free('disposed');
      return;
    }
    const [offset, bytes] = [span.offset, span.length].map((elements) => elements * BYTES[this.dtype]);
    // A kernel can read any buffer that is an operator's input, even one that may not be copied from.
    if (this.#splitsWord(span) || !(source.block.buffer.usage & COPY_SRC)) {
      copyHalves(this.backend, origin, [source, this], offset, bytes);
      return;
    }
    this.backend.commands.record(origin, [source.block, this.block], (encoder) =>
      encoder.copyBufferToBuffer(source.block.buffer, 0, this.block.buffer, offset, bytes),
    );
  }

  async read(
    name: string,
    { offset, length }: Span,
    reports: boolean,
    into?: ArrayOf<DType>,
  ): Promise<ArrayOf<DType>> {
    this.#require(name, COPY_SRC, 'COPY_SRC');
    const step = BYTES[this.dtype];
    const skipped = (offset * step) % 4;
    const range = {
      buffer: this.block.buffer,
      block: this.block,
      offset: offset * step - skipped,
      bytes: 4 * Math.ceil((skipped + length * step) / 4),
    };
    return this.backend.read(name, this.origin, range, reports, (mapped) => {
      if (into) checkAttached(name, 'into', into.buffer);
      if (this.dtype === 'float16')
        return widen(new Uint16Array(mapped, skipped, length), HALF, into as Float32Array<ArrayBuffer>);
      const elements = new (arrayType(this.dtype))(mapped);
      into?.set(elements);
      // Unlike slice(), the constructor does not clear the new memory first.
      return into ?? new (arrayType(this.dtype))(elements);
    });
  }

  expose(): GPUBuffer {
    this.block.shared = true;
    this.backend.submit('now');
    this.backend.commands.flush();
    return this.block.buffer;
  }

  free(ending: Ending): void {
    const { pool, pipelines } = this.backend;
    if (this.borrowed) return;
    // Only `dispose()` tells us that whoever took the buffer is done with it.
    if (!this.shared || ending === 'disposed') {
      pool.release(this.block);
    } else if (ending === 'scoped') {
      pool.destroy(this.block);
    } else {
      pool.abandon(this.block);
      // Cached bind groups would keep the buffer from being collected as well.
      pipelines.trim();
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
