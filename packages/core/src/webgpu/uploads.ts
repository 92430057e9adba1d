import type { Origin } from '../backend.js';
import type { Block } from './block.js';
import type { Commands } from './commands.js';
import { COPY_SRC, MAP_WRITE } from './flags.js';
import type { Ledger } from './ledger.js';

// Above a few MiB, Dawn's writeBuffer allocates fresh staging memory each time and drops to 1 GB/s.
const LARGEST_DIRECT_WRITE = 2 * 2 ** 20;
const CHUNK_BYTES = 8 * 2 ** 20;
const MAX_CHUNKS = 16;

/** Copies from the host to the GPU, in program order. Large copies go through chunks that stay mapped. */
export class Uploads {
  readonly #chunks = new Set<GPUBuffer>();
  #mapped: GPUBuffer[] = [];

  constructor(
    private readonly gpu: GPUDevice,
    private readonly ledger: Ledger,
    private readonly commands: Commands,
  ) {}

  write(origin: Origin, target: Block, offset: number, data: Uint8Array<ArrayBuffer>): void {
    let done = 0;
    while (data.length - done > LARGEST_DIRECT_WRITE) {
      const chunk = this.#mapped.pop() ?? this.#createChunk(origin);
      const part = data.subarray(done, done + CHUNK_BYTES);
      if (!chunk || !this.#fill(chunk, part)) break;
      chunk.unmap();
      const to = offset + done;
      this.commands.record(origin, [target], (encoder) =>
        encoder.copyBufferToBuffer(chunk, 0, target.buffer, to, part.length),
      );
      this.commands.afterSubmit(() => this.#remap(origin, chunk));
      done += part.length;
    }
    if (done < data.length) this.#writeDirectly(origin, target, offset + done, data.subarray(done));
  }

  trim(): void {
    for (const chunk of this.#chunks) this.commands.afterSubmit(() => chunk.destroy());
    this.#chunks.clear();
    this.#mapped = [];
  }

  #writeDirectly(origin: Origin, target: Block, offset: number, data: Uint8Array<ArrayBuffer>): void {
    const write = ({ buffer, byteOffset, length }: typeof data): void =>
      this.ledger.guard(origin, 'validation', 'WebGPU refused the write', () =>
        this.gpu.queue.writeBuffer(target.buffer, offset, buffer, byteOffset, length),
      );
    // writeBuffer overtakes commands that WebGPU has yet to receive. If those wait for the compiler, so must the write.
    if (this.commands.uses(target)) this.commands.submit();
    if (this.commands.uses(target)) this.commands.afterSubmit(write.bind(undefined, data.slice()), target);
    else write(data);
  }

  /** Fails if the chunk could not be allocated or the device is lost, either of which the next read reports. */
  #fill(chunk: GPUBuffer, part: Uint8Array): boolean {
    try {
      new Uint8Array(chunk.getMappedRange(0, part.length)).set(part);
      return true;
    } catch {
      this.#chunks.delete(chunk);
      return false;
    }
  }

  #createChunk(origin: Origin): GPUBuffer | undefined {
    if (this.#chunks.size === MAX_CHUNKS) return undefined;
    this.commands.isolate();
    const usage = MAP_WRITE | COPY_SRC;
    const chunk = this.ledger.guard(
      origin,
      'out-of-memory',
      'could not allocate memory to write through',
      () => this.gpu.createBuffer({ label: 'ops upload', size: CHUNK_BYTES, usage, mappedAtCreation: true }),
    );
    this.#chunks.add(chunk);
    return chunk;
  }

  #remap(origin: Origin, chunk: GPUBuffer): void {
    this.ledger
      .guard(origin, 'validation', 'could not map', () => chunk.mapAsync(MAP_WRITE))
      .then(
        () => this.#chunks.has(chunk) && this.#mapped.push(chunk),
        () => this.#chunks.delete(chunk),
      );
  }
}
