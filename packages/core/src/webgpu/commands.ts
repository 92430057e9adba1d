import type { Arguments, Origin } from '../backend.js';
import { Batch, type Command } from './batch.js';
import type { Block } from './block.js';
import type { Compiler } from './compiler.js';
import { COPY_DST, SLOT_BYTES, UNIFORM } from './flags.js';
import type { Ledger } from './ledger.js';
import { Queue } from './queue.js';

const MAX_DISPATCHES = 256;
/**
 * A laptop resets a GPU that one submit keeps busy for 2 s, and its GPU may be 100 times slower than an H100. So a
 * submit should hold under 20 ms of an H100's time, and few kernels move less than these bytes in that time. A lower
 * ceiling has a price: the GPU idles for about 15 µs between two submits.
 */
const MAX_COST = 3 * 2 ** 30;
const FLOPS_PER_BYTE = 32;

/** Records commands into a batch, with their parameters, which travel in one write. */
export class Commands {
  readonly paramsBuffer: GPUBuffer;
  readonly params = new DataView(new ArrayBuffer(MAX_DISPATCHES * SLOT_BYTES));
  readonly queue: Queue;
  submits = 0;
  /** The batch that is being recorded. */
  open: Batch | undefined;
  /** The present call has recorded something that WebGPU may refuse. */
  isolated = false;

  constructor(
    gpu: GPUDevice,
    private readonly ledger: Ledger,
    compiler: Compiler,
  ) {
    const size = this.params.byteLength;
    this.paramsBuffer = gpu.createBuffer({ label: 'ops params', size, usage: UNIFORM | COPY_DST });
    this.queue = new Queue(gpu, ledger, compiler, this.paramsBuffer);
  }

  /** Comes before a command that WebGPU may refuse, such as the first on a new buffer. That voids a whole submit. */
  isolate(): void {
    if (this.open?.deferred) this.submit();
    this.isolated = true;
  }

  /** Makes room for a dispatch, in a new batch if need be, and gives the byte offset of its parameters. */
  reserve(blocks: readonly Block[], work: Arguments['work']): number {
    let bytes = 0;
    for (const block of blocks) {
      bytes += block.bytes;
      if (block.shared) this.isolate();
    }
    const cost = (work?.bytes ?? bytes) + (work?.flops ?? 0) / FLOPS_PER_BYTE;
    const { open } = this;
    if (open?.dispatches && (open.dispatches === MAX_DISPATCHES || open.cost + cost > MAX_COST)) {
      this.submit();
    }
    this.open ??= new Batch();
    this.open.cost += cost;
    return this.open.dispatches++ * SLOT_BYTES;
  }

  record(origin: Origin, blocks: readonly Block[], command: Command): Batch {
    if (typeof command === 'function' && blocks.some(({ shared }) => shared)) this.isolate();
    this.open ??= new Batch();
    const batch = this.open;
    if (!batch.members.has(origin)) {
      batch.members.add(origin);
      // One invalid command voids the whole batch, so every member shares its fate.
      this.ledger.inherit(origin, batch);
    }
    for (const block of blocks) {
      block.batch = batch;
      batch.observed ||= block.shared;
    }
    batch.commands.push(command);
    return batch;
  }

  /** Whether commands that WebGPU has yet to receive use a block. */
  uses(block: Block): boolean {
    return block.batch?.submitted === false;
  }

  /** Runs a step once WebGPU has the commands recorded so far. Until then, `block` counts as in use. */
  afterSubmit(step: () => void, block?: Block): void {
    const batch = this.open ?? this.queue.last;
    if (block) block.batch = batch;
    if (batch) batch.afterSubmit.push(step);
    else step();
  }

  /** Ends the open batch. Gives the origin that receives the error, should WebGPU refuse the commands. */
  submit(): Origin | undefined {
    const batch = this.open;
    if (!batch) return undefined;
    this.submits++;
    this.open = undefined;
    this.queue.push(batch, this.params.buffer, batch.dispatches * SLOT_BYTES);
    return batch;
  }

  /** Makes sure that WebGPU has all that was recorded, even if that takes compiling on this thread. */
  flush(): void {
    this.submit();
    this.queue.flush();
  }
}
