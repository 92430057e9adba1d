import type { Arguments, Origin } from '../backend.js';
import { type Block, blockOf } from './block.js';
import type { Commands } from './commands.js';
import type { Compiler } from './compiler.js';
import type { FaultSlots } from './fault-slots.js';
import { SLOT_BYTES, STORAGE } from './flags.js';
import type { Ledger } from './ledger.js';
import type { Pipelines } from './pipelines.js';
import type { Pipeline } from './shader/index.js';
import type { Timer } from './timer.js';

/** Records the dispatch of a kernel: its pipeline, buffers, parameters and grid. */
export class Dispatcher {
  timer: Timer | undefined;
  /** These stand in for unused bindings, one for each, because writable buffers may not alias. */
  readonly #placeholders: Block[] = [];

  constructor(
    private readonly gpu: GPUDevice,
    private readonly ledger: Ledger,
    private readonly commands: Commands,
    private readonly faultSlots: FaultSlots,
    private readonly pipelines: Pipelines,
    private readonly compiler: Compiler,
  ) {}

  dispatch(
    origin: Origin,
    pipeline: Pipeline,
    bound: readonly ({ block: Block } | undefined)[],
    { workgroups, params, work, faults = [] }: Arguments,
  ): void {
    const { kernel, compiled } = pipeline;
    if (!compiled && origin.waits) {
      this.compiler.start(pipeline);
      // An observed batch could not wait for it.
      if (this.commands.open?.observed) this.commands.submit();
    }
    const blocks = bound.map((storage, binding) => storage?.block ?? this.#placeholder(origin, binding));
    const bindGroup = this.pipelines.bind(origin, pipeline, blocks);

    // The parameters' place comes last, since either of the steps before it may end the batch.
    const faultOffset = kernel.reportsFaults ? this.faultSlots.take(origin, faults) : undefined;
    const timing = this.timer?.next(origin.name, kernel.name);
    const paramsOffset = this.#writeParams(pipeline, params, this.commands.reserve(blocks, work));
    const offsets = faultOffset === undefined ? [paramsOffset] : [paramsOffset, faultOffset];
    // The ledger hears of a pipeline at its first real use, so that no read waits for one that is only prepared.
    const isFirstUse = pipeline.origin.lastCheck === undefined;
    if (isFirstUse) this.ledger.ask(pipeline.origin, this.compiler.outcomeOf(pipeline));
    this.ledger.inherit(origin, pipeline.origin, isFirstUse || !compiled);
    const batch = this.commands.record(origin, blocks, { pipeline, bindGroup, offsets, workgroups, timing });
    if (!pipeline.compiled) batch.newPipelines.add(pipeline);
  }

  dispose(): void {
    for (const block of this.#placeholders) block?.buffer.destroy();
  }

  #writeParams({ params }: Pipeline, values: Readonly<Record<string, number>>, start: number): number {
    let offset = start;
    for (const { name, type } of params) {
      if (type === 'f32') this.commands.params.setFloat32(offset, values[name], true);
      else this.commands.params.setUint32(offset, values[name], true);
      offset += 4;
    }
    return start;
  }

  #placeholder(origin: Origin, binding: number): Block {
    this.#placeholders[binding] ??= blockOf(
      this.gpu.createBuffer({ label: 'ops placeholder', size: SLOT_BYTES, usage: STORAGE }),
      SLOT_BYTES,
      origin,
    );
    return this.#placeholders[binding];
  }
}
