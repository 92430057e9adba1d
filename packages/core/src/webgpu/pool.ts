import type { Origin } from '../backend.js';
import { type Block, blockOf } from './block.js';
import type { Commands } from './commands.js';
import { COPY_DST, COPY_SRC, STORAGE, VERTEX } from './flags.js';
import type { Ledger } from './ledger.js';

const SMALLEST_BLOCK = 256;
const CLASSES_PER_OCTAVE = 16;
/** Smaller buffers are cut from memory that WebGPU keeps, and are quick to make again. */
const COSTLY_BYTES = 4 * 2 ** 20;

/** Rounds up by at most 1/16, so that tensors of similar sizes share buffers. */
export function sizeClass(bytes: number, limit: number): number {
  const step = Math.max(SMALLEST_BLOCK, (0x80000000 >>> Math.clz32(bytes | 1)) / CLASSES_PER_OCTAVE);
  return Math.min(Math.max(1, Math.ceil(bytes / step)) * step, limit);
}

/**
 * Free buffers by size class, under a ceiling. A block is reusable at once, since the queue runs in order:
 * whatever was recorded for its last tensor comes before whatever is recorded for the next.
 */
export class Pool {
  bytes = 0;
  /** Memory has run out. Until the next request, what is released goes back to the driver, to make room for it. */
  #starved = false;
  readonly #owned = new Set<Block>();
  /** Longest unused first. */
  readonly #idle = new Set<Block>();
  /** Each sorted by id: a loop then gets the same buffers in every iteration, and its bind groups stay cached. */
  readonly #classes = new Map<number, Block[]>();
  /** How many costly blocks of each size the ceiling has pushed out. */
  readonly #evicted = new Map<number, number>();
  /** The bytes of those that then had to be made again. A loop needs that much more than its peak. */
  #remadeBytes = 0;

  constructor(
    private readonly gpu: GPUDevice,
    private readonly ledger: Ledger,
    private readonly commands: Commands,
    private readonly ceiling: (remadeBytes: number) => number,
  ) {}

  acquire(name: string, bytes: number): Block {
    this.#starved = false;
    const block = this.#classes.get(bytes)?.at(-1);
    if (!block) return this.#create(name, bytes);
    this.#take(block);
    if (!block.origin.error) return block;
    this.destroy(block);
    return this.acquire(name, bytes);
  }

  release(block: Block): void {
    if (!this.#owned.has(block)) return;
    block.shared = false;
    const peers = this.#classes.get(block.bytes) ?? [];
    this.#classes.set(block.bytes, peers);
    peers.splice(peers.findLastIndex((peer) => peer.id < block.id) + 1, 0, block);
    this.#idle.add(block);
    this.bytes += block.bytes;
    if (this.#starved) this.clear();
    else this.#shrink(this.ceiling(this.#remadeBytes));
  }

  starve(): void {
    this.#starved = true;
    this.clear();
  }

  /** Leaves a block to whoever still holds its buffer. */
  abandon(block: Block): void {
    this.#owned.delete(block);
  }

  clear(): void {
    this.#shrink(0);
    this.#evicted.clear();
    this.#remadeBytes = 0;
  }

  dispose(): void {
    this.clear();
    for (const block of this.#owned) this.destroy(block);
  }

  #shrink(bytes: number): void {
    if (this.bytes <= bytes) return;
    for (const block of this.#idle) {
      this.#take(block);
      this.destroy(block);
      if (block.bytes >= COSTLY_BYTES)
        this.#evicted.set(block.bytes, (this.#evicted.get(block.bytes) ?? 0) + 1);
      if (this.bytes <= bytes) return;
    }
  }

  #create(name: string, size: number): Block {
    const evicted = this.#evicted.get(size);
    if (evicted) {
      this.#evicted.set(size, evicted - 1);
      this.#remadeBytes += size;
    }
    this.commands.isolate();
    const origin: Origin = { name };
    // VERTEX lets a renderer draw straight from a result.
    const usage = STORAGE | COPY_SRC | COPY_DST | VERTEX;
    const buffer = this.ledger.guard(origin, 'out-of-memory', `could not allocate ${size} bytes`, () =>
      this.gpu.createBuffer({ label: 'ops tensor', size, usage }),
    );
    const block = blockOf(buffer, size, origin);
    this.#owned.add(block);
    return block;
  }

  #take(block: Block): void {
    const peers = this.#classes.get(block.bytes) as Block[];
    peers.splice(peers.lastIndexOf(block), 1);
    this.#idle.delete(block);
    this.bytes -= block.bytes;
  }

  destroy(block: Block): void {
    this.#owned.delete(block);
    // Destroying a buffer between recording and submit would void the whole submit.
    if (this.commands.uses(block)) this.commands.afterSubmit(() => block.buffer.destroy());
    else block.buffer.destroy();
  }
}
