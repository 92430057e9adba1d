import type { Batch } from './batch.js';
import type { Compiler } from './compiler.js';
import type { Answer, Ledger } from './ledger.js';

interface Held {
  batch: Batch;
  params: ArrayBuffer;
  settle(answer: Answer): void;
}

/** Submits batches in order. One whose pipelines compile in the background is held back, with all that follow it. */
export class Queue {
  readonly #held: Held[] = [];

  constructor(
    private readonly gpu: GPUDevice,
    private readonly ledger: Ledger,
    private readonly compiler: Compiler,
    private readonly paramsBuffer: GPUBuffer,
  ) {}

  /** The last batch that is held back. */
  get last(): Batch | undefined {
    return this.#held.at(-1)?.batch;
  }

  /** `params` are the batch's first `paramsBytes`, and the caller may overwrite them afterwards. */
  push(batch: Batch, params: ArrayBuffer, paramsBytes: number): void {
    if (batch.observed) this.flush();
    const compiling = this.compiler.finish(batch.newPipelines, batch.observed);
    if (!compiling && this.#held.length === 0) {
      this.ledger.ask(batch, this.#submit(batch, params, paramsBytes));
      this.#announce(batch);
      return;
    }
    const held = { batch, params: params.slice(0, paramsBytes) };
    this.ledger.ask(batch, new Promise((settle) => this.#held.push({ settle, ...held })));
    compiling?.then(() => this.#drain(false));
  }

  /** Submits all that is held back, and blocks to compile what it still needs. */
  flush(): void {
    this.#drain(true);
  }

  /** Lets go of what is held back, without running it. */
  drop(): void {
    for (const { batch } of this.#held) {
      batch.commands.length = 0;
      batch.newPipelines.clear();
    }
    this.flush();
  }

  #drain(blocks: boolean): void {
    while (this.#held.length > 0 && !this.compiler.finish(this.#held[0].batch.newPipelines, blocks)) {
      const { batch, params, settle } = this.#held.shift() as Held;
      settle(this.#submit(batch, params, params.byteLength));
      this.#announce(batch);
    }
  }

  #submit(batch: Batch, params: ArrayBuffer, paramsBytes: number): Answer {
    const { gpu } = this;
    return this.ledger.attempt(batch, 'validation', 'WebGPU refused the commands', () => {
      if (paramsBytes > 0) gpu.queue.writeBuffer(this.paramsBuffer, 0, params, 0, paramsBytes);
      gpu.queue.submit([batch.encode(gpu.createCommandEncoder())]);
    }).answer;
  }

  #announce(batch: Batch): void {
    batch.submitted = true;
    for (const step of batch.afterSubmit.splice(0)) step();
  }
}
