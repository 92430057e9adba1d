import type { Origin } from '../backend.js';
import type { Defines, Kernel } from '../kernel/kernel.js';
import type { Block } from './block.js';
import { Cache, identity } from './cache.js';
import type { Commands } from './commands.js';
import { COMPUTE_STAGE, SLOT_BYTES } from './flags.js';
import type { Ledger } from './ledger.js';
import { FAULTS_BINDING } from './shader/compose.js';
import { type Pipeline, shaderOf } from './shader/index.js';

/** A tree by kernel, then by each define's name and value. Walking it is cheaper than building a key. */
interface Variants {
  pipeline?: Pipeline;
  readonly next: Map<unknown, Variants>;
}

const MAX_PIPELINES = 1024;

function descend({ next }: Variants, key: unknown): Variants {
  let child = next.get(key);
  if (!child) {
    child = { next: new Map() };
    next.set(key, child);
  }
  return child;
}

/** Describes each variant of a kernel, and binds buffers to it, only once. */
export class Pipelines {
  #variants: Variants = { next: new Map() };
  #count = 0;
  readonly #bindGroups = new Cache<GPUBindGroup>(2048);

  constructor(
    private readonly gpu: GPUDevice,
    private readonly ledger: Ledger,
    private readonly commands: Commands,
    private readonly faults: GPUBuffer,
  ) {}

  get(name: string, kernel: Kernel, defines: Defines = {}): Pipeline {
    if (this.#count === MAX_PIPELINES) [this.#variants, this.#count] = [{ next: new Map() }, 0];
    let variants = descend(this.#variants, kernel);
    for (const key in defines) {
      const value = defines[key];
      variants = descend(variants, key);
      variants = typeof value === 'object' ? value.reduce(descend, variants) : descend(variants, value);
    }
    if (!variants.pipeline) {
      const shader = shaderOf(name, kernel, defines, this.gpu.limits);
      const layout = this.gpu.createBindGroupLayout({ label: kernel.name, entries: layoutOf(kernel) });
      variants.pipeline = { layout, compiled: undefined, origin: { name }, ...shader };
      this.#count++;
    }
    return variants.pipeline;
  }

  bind(origin: Origin, pipeline: Pipeline, blocks: readonly Block[]): GPUBindGroup {
    let key = String(identity(pipeline));
    let cache = this.#bindGroups;
    for (const block of blocks) {
      key += ` ${block.id}`;
      cache = block.bindGroups ?? cache;
    }
    return cache.get(key, () => {
      const entries: GPUBindGroupEntry[] = [
        { binding: 0, resource: { buffer: this.commands.paramsBuffer, size: SLOT_BYTES } },
        ...blocks.map(({ buffer, bytes }, i) => ({ binding: i + 1, resource: { buffer, size: bytes } })),
      ];
      if (pipeline.kernel.reportsFaults) {
        entries.push({ binding: FAULTS_BINDING, resource: { buffer: this.faults, size: SLOT_BYTES } });
      }
      this.commands.isolate();
      return this.ledger.guard(origin, 'validation', 'WebGPU refused a buffer', () =>
        this.gpu.createBindGroup({ layout: pipeline.layout, entries }),
      );
    });
  }

  /** Lets go of every buffer that a cached bind group holds. */
  trim(): void {
    this.#bindGroups.clear();
  }
}

function layoutOf(kernel: Kernel): GPUBindGroupLayoutEntry[] {
  const entry = (binding: number, buffer: GPUBufferBindingLayout): GPUBindGroupLayoutEntry => ({
    binding,
    visibility: COMPUTE_STAGE,
    buffer,
  });
  return [
    entry(0, { type: 'uniform', hasDynamicOffset: true }),
    ...Object.values(kernel.buffers).map((access, i) =>
      entry(i + 1, { type: access === 'read' ? 'read-only-storage' : 'storage' }),
    ),
    ...(kernel.reportsFaults ? [entry(FAULTS_BINDING, { type: 'storage', hasDynamicOffset: true })] : []),
  ];
}
