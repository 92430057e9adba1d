import type { Origin } from '../backend.js';
import type { DType } from '../dtype.js';
import type { Kernel, Launch } from '../kernel/kernel.js';
import type { Commands } from './commands.js';
import type { FaultSlots } from './fault-slots.js';
import { SLOT_BYTES, STORAGE } from './flags.js';
import type { Ledger } from './ledger.js';
import { type Pipeline, Pipelines } from './pipelines.js';
import { type Block, blockOf } from './pool.js';
import { checkLaunch } from './shader/index.js';
import type { Timer } from './timer.js';

const MOST_GROUPS_PER_ROW = 65_535;

interface Bound {
  readonly block: Block;
  readonly dtype: DType;
}

interface Step {
  pipeline: Pipeline;
  bindGroup: GPUBindGroup;
  offsets: number[];
  workgroups: number;
}

/** Records the dispatch of a kernel: its pipeline, buffers, parameters and grid. */
export class Dispatcher {
  timer: Timer | undefined;
  readonly #pipelines: Pipelines;
  /** Stand-ins for unused bindings: one per binding, because writable buffers may not alias. */
  readonly #placeholders: Block[] = [];
  /** From a new kernel on, steps wait for the end of their pass, so that its new kernels compile together. */
  readonly #backlog: Step[] = [];
  #last: { pass?: GPUComputePassEncoder; pipeline?: Pipeline } = {};

  constructor(
    private readonly gpu: GPUDevice,
    private readonly ledger: Ledger,
    private readonly commands: Commands,
    private readonly faultSlots: FaultSlots,
  ) {
    this.#pipelines = new Pipelines(gpu, ledger, commands.paramsBuffer, faultSlots.buffer);
  }

  dispatch(
    origin: Origin,
    kernel: Kernel,
    bound: readonly (Bound | undefined)[],
    launch: Omit<Launch<Kernel>, 'buffers'> & { buffers?: object },
  ): void {
    if (launch.workgroups === 0) return;
    const pipeline = this.#pipelines.get(origin.name, kernel, launch.defines);
    if (pipeline.origin.error) throw pipeline.origin.error;
    checkLaunch(origin.name, pipeline, bound, launch);
    this.ledger.inherit(origin, pipeline.origin, !pipeline.compiled);
    const blocks = bound.map((storage, binding) => storage?.block ?? this.#placeholder(origin, binding));
    const bindGroup = this.#pipelines.bind(origin, pipeline, blocks);

    // In this order, since taking a fault slot may submit.
    const faultOffset = kernel.reportsFaults ? this.faultSlots.take(origin, launch.faults ?? []) : undefined;
    const paramsOffset = this.#writeParams(pipeline, launch.params);
    const pass = this.commands.pass(origin, blocks, this.timer?.next(origin.name, kernel.name));
    const offsets = faultOffset === undefined ? [paramsOffset] : [paramsOffset, faultOffset];
    const step = { pipeline, bindGroup, offsets, workgroups: launch.workgroups };
    if (pipeline.compiled && this.#backlog.length === 0) this.#encode(pass, step);
    else if (this.#backlog.push(step) === 1) this.commands.beforePassEnds(() => this.#catchUp(pass));
  }

  trim(): void {
    this.#pipelines.trim();
  }

  dispose(): void {
    for (const block of this.#placeholders) block?.buffer.destroy();
  }

  #catchUp(pass: GPUComputePassEncoder): void {
    const steps = this.#backlog.splice(0);
    this.#pipelines.compile(steps.map(({ pipeline }) => pipeline));
    for (const step of steps) this.#encode(pass, step);
  }

  #encode(pass: GPUComputePassEncoder, { pipeline, bindGroup, offsets, workgroups }: Step): void {
    if (pass !== this.#last.pass || pipeline !== this.#last.pipeline) {
      pass.setPipeline(pipeline.compiled as GPUComputePipeline);
      this.#last = { pass, pipeline };
    }
    pass.setBindGroup(0, bindGroup, offsets);
    const rows = Math.ceil(workgroups / MOST_GROUPS_PER_ROW);
    pass.dispatchWorkgroups(Math.ceil(workgroups / rows), rows);
  }

  #writeParams({ params }: Pipeline, values: Readonly<Record<string, number>>): number {
    const start = this.commands.nextParams();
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
