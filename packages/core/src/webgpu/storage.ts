import type { Origin, Span, Storage } from '../backend.js';
import { type ArrayOf, arrayType, BYTES, type DType } from '../dtype.js';
import { OpsError } from '../errors.js';
import type { GpuBackend } from './backend.js';
import { COPY_DST, COPY_SRC } from './flags.js';
import type { Block } from './pool.js';

export class GpuStorage implements Storage {
  views = 0;
  readonly ownedBytes: number;
  #exposed = false;

  constructor(
    private readonly backend: GpuBackend,
    public origin: Origin,
    readonly block: Block,
    private readonly dtype: DType,
    readonly borrowed: boolean,
  ) {
    this.ownedBytes = borrowed ? 0 : block.bytes;
  }

  write(origin: Origin, data: ArrayOf<DType>, offset: number): void {
    this.#require(origin.name, COPY_DST, 'COPY_DST');
    // A borrowed buffer may be another tensor's, whose recorded work must come first.
    if (this.borrowed) this.backend.commands.submit();
    const bytes = new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
    this.backend.uploads.write(origin, this.block, offset * BYTES[this.dtype], bytes);
    this.backend.submit(true);
  }

  copy(origin: Origin, source: GpuStorage, { offset, length }: Span): void {
    this.#require(origin.name, COPY_DST, 'COPY_DST');
    source.#require(origin.name, COPY_SRC, 'COPY_SRC');
    const step = BYTES[this.dtype];
    this.backend.commands
      .encoder(origin, [source.block, this.block])
      .copyBufferToBuffer(source.block.buffer, 0, this.block.buffer, offset * step, length * step);
  }

  async read(name: string, { offset, length }: Span, reports: boolean): Promise<ArrayOf<DType>> {
    this.#require(name, COPY_SRC, 'COPY_SRC');
    const step = BYTES[this.dtype];
    const range = { buffer: this.block.buffer, offset: offset * step, bytes: length * step };
    return new (arrayType(this.dtype))(await this.backend.read(name, this.origin, range, reports));
  }

  expose(): GPUBuffer {
    this.#exposed = true;
    this.backend.submit(false);
    return this.block.buffer;
  }

  free(collected: boolean): void {
    if (this.borrowed) return;
    if (collected && this.#exposed) this.backend.pool.abandon(this.block);
    else this.backend.pool.release(this.block);
  }

  #require(who: string, usage: number, usageName: string): void {
    if (!this.borrowed || this.block.buffer.usage & usage) return;
    throw new OpsError('option', `${who}: the wrapped buffer lacks the usage ${usageName}`);
  }
}
