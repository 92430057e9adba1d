import type { Origin } from '../backend.js';
import { COPY_DST, SLOT_BYTES, UNIFORM } from './flags.js';
import type { Ledger } from './ledger.js';
import type { Block } from './pool.js';

const MOST_DISPATCHES = 256;

interface Batch extends Origin {
  name: string;
  readonly encoder: GPUCommandEncoder;
  readonly members: Set<Origin>;
  readonly afterSubmit: (() => void)[];
}

/** The commands recorded since the last submit, with their parameters, which travel in one write. */
export class Commands {
  readonly paramsBuffer: GPUBuffer;
  readonly params = new DataView(new ArrayBuffer(MOST_DISPATCHES * SLOT_BYTES));
  dispatches = 0;
  submits = 0;
  #batch: Batch | undefined;
  #pass: GPUComputePassEncoder | undefined;
  #encodeLast: (() => void) | undefined;

  constructor(
    private readonly gpu: GPUDevice,
    private readonly ledger: Ledger,
  ) {
    const size = this.params.byteLength;
    this.paramsBuffer = gpu.createBuffer({ label: 'ops params', size, usage: UNIFORM | COPY_DST });
  }

  /** The byte offset of the next dispatch's parameters. Take it before recording anything of that dispatch. */
  nextParams(): number {
    if (this.dispatches === MOST_DISPATCHES) this.submit();
    return this.dispatches++ * SLOT_BYTES;
  }

  /** The open compute pass. A timed dispatch gets one of its own, since only passes carry timestamps. */
  pass(
    origin: Origin,
    blocks: readonly Block[],
    timing?: GPUComputePassTimestampWrites,
  ): GPUComputePassEncoder {
    const { encoder } = this.#join(origin, blocks);
    if (timing) this.endPass();
    this.#pass ??= encoder.beginComputePass(timing && { timestampWrites: timing });
    return this.#pass;
  }

  /** The encoder, outside any pass. */
  encoder(origin: Origin, blocks: readonly Block[] = []): GPUCommandEncoder {
    this.endPass();
    return this.#join(origin, blocks).encoder;
  }

  /** Leaves the last commands of the open pass to be encoded just before it ends. */
  beforePassEnds(encode: () => void): void {
    this.#encodeLast = encode;
  }

  endPass(): void {
    const encode = this.#encodeLast;
    this.#encodeLast = undefined;
    encode?.();
    this.#pass?.end();
    this.#pass = undefined;
  }

  /** Whether commands that are not yet submitted use a block. */
  uses(block: Block): boolean {
    return this.#batch !== undefined && block.batch === this.#batch;
  }

  /** Runs a step once the commands recorded so far are submitted. */
  afterSubmit(step: () => void): void {
    if (this.#batch) this.#batch.afterSubmit.push(step);
    else step();
  }

  /** Gives the origin that receives the error, should WebGPU refuse the commands. */
  submit(): Origin | undefined {
    const batch = this.#batch;
    if (!batch) return undefined;
    this.submits++;
    const paramsBytes = this.dispatches * SLOT_BYTES;
    this.endPass();
    this.#batch = undefined;
    this.dispatches = 0;
    batch.name = [...new Set(Array.from(batch.members, (member) => member.name))].join(', ');
    batch.members.clear();
    this.ledger.guard(batch, 'validation', 'WebGPU refused the commands', () => {
      if (paramsBytes > 0)
        this.gpu.queue.writeBuffer(this.paramsBuffer, 0, this.params.buffer, 0, paramsBytes);
      this.gpu.queue.submit([batch.encoder.finish()]);
    });
    for (const step of batch.afterSubmit.splice(0)) step();
    return batch;
  }

  #join(origin: Origin, blocks: readonly Block[]): Batch {
    this.#batch ??= {
      name: '',
      encoder: this.gpu.createCommandEncoder(),
      members: new Set(),
      afterSubmit: [],
    };
    const batch = this.#batch;
    if (!batch.members.has(origin)) {
      batch.members.add(origin);
      // One invalid command voids the whole batch, so every member shares its fate.
      this.ledger.inherit(origin, batch);
    }
    for (const block of blocks) block.batch = batch;
    return batch;
  }
}
