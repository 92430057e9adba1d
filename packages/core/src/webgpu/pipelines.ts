import type { Origin } from '../backend.js';
import { OpsError } from '../errors.js';
import type { Defines, Kernel } from '../kernel/kernel.js';
import { isSoftware } from './adapter-info.js';
import { Cache, identity } from './cache.js';
import { COMPUTE_STAGE, SLOT_BYTES } from './flags.js';
import type { Ledger } from './ledger.js';
import type { Block } from './pool.js';
import { locate } from './shader/compose.js';
import { type Shader, shaderOf } from './shader/index.js';

/** Matches faults.wgsl. */
const FAULTS_BINDING = 31;

export interface Pipeline extends Shader {
  readonly layout: GPUBindGroupLayout;
  readonly descriptor: GPUComputePipelineDescriptor;
  /** Undefined until `compile`. */
  compiled: GPUComputePipeline | undefined;
  /** Its compilation, which may yet turn out to have failed. */
  readonly origin: Origin;
}

/** A tree by kernel, then by each define's name and value. Walking it is cheaper than building a key. */
interface Variants {
  pipeline?: Pipeline;
  readonly next: Map<unknown, Variants>;
}

const MOST_PIPELINES = 1024;

function descend({ next }: Variants, key: unknown): Variants {
  let child = next.get(key);
  if (!child) {
    child = { next: new Map() };
    next.set(key, child);
  }
  return child;
}

/** Compiles kernels and binds buffers to them, each only once. */
export class Pipelines {
  #variants: Variants = { next: new Map() };
  #compiled = 0;
  readonly #bindGroups = new Cache<GPUBindGroup>(2048);

  constructor(
    private readonly gpu: GPUDevice,
    private readonly ledger: Ledger,
    private readonly params: GPUBuffer,
    private readonly faults: GPUBuffer,
  ) {}

  get(name: string, kernel: Kernel, defines: Defines = {}): Pipeline {
    if (this.#compiled === MOST_PIPELINES) [this.#variants, this.#compiled] = [{ next: new Map() }, 0];
    let variants = descend(this.#variants, kernel);
    for (const key in defines) {
      const value = defines[key];
      variants = descend(variants, key);
      variants = typeof value === 'object' ? value.reduce(descend, variants) : descend(variants, value);
    }
    if (!variants.pipeline) {
      variants.pipeline = this.#describe({ name }, shaderOf(name, kernel, defines, this.gpu.limits));
      this.#compiled++;
    }
    return variants.pipeline;
  }

  /**
   * Compiles those that are new. A call cannot wait for a promise, but a driver remembers what any thread has compiled:
   * so while this thread takes the longest, WebGPU's workers start on the rest, and it meets them from the other end.
   */
  compile(pipelines: readonly Pipeline[]): void {
    const lengthOf = ({ kernel }: Pipeline): number => kernel.source.join('').length;
    const [longest, ...rest] = [...new Set(pipelines)]
      .filter(({ compiled }) => !compiled)
      .sort((a, b) => lengthOf(b) - lengthOf(a));
    // A software driver remembers nothing.
    if (!isSoftware(this.gpu.adapterInfo)) {
      for (const { descriptor } of rest)
        this.gpu.createComputePipelineAsync(descriptor).catch(() => undefined);
    }
    for (const pipeline of [longest, ...rest.reverse()]) {
      const { origin, kernel, descriptor } = pipeline;
      pipeline.compiled = this.#guard(origin, kernel, () => this.gpu.createComputePipeline(descriptor));
    }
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
        { binding: 0, resource: { buffer: this.params, size: SLOT_BYTES } },
        ...blocks.map(({ buffer, bytes }, i) => ({ binding: i + 1, resource: { buffer, size: bytes } })),
      ];
      if (pipeline.kernel.reportsFaults) {
        entries.push({ binding: FAULTS_BINDING, resource: { buffer: this.faults, size: SLOT_BYTES } });
      }
      return this.ledger.guard(origin, 'validation', 'WebGPU refused a buffer', () =>
        this.gpu.createBindGroup({ layout: pipeline.layout, entries }),
      );
    });
  }

  /** Lets go of every buffer that a cached bind group holds. */
  trim(): void {
    this.#bindGroups.clear();
  }

  #describe(origin: Origin, shader: Shader): Pipeline {
    const { kernel, code } = shader;
    const label = kernel.name;
    return this.#guard(origin, kernel, () => {
      const layout = this.gpu.createBindGroupLayout({ label, entries: layoutOf(kernel) });
      const module = this.gpu.createShaderModule({ label, code });
      const answer = module.getCompilationInfo().then(({ messages }) => {
        const error = messages.find(({ type }) => type === 'error');
        const where = error && `${locate(code, error.lineNum)}: ${error.message}`;
        return where
          ? new OpsError('device', `${origin.name}: kernel ${label} did not compile: ${where}`)
          : undefined;
      });
      this.ledger.ask(origin, answer);
      const descriptor = {
        label,
        layout: this.gpu.createPipelineLayout({ bindGroupLayouts: [layout] }),
        compute: { module },
      };
      return { ...shader, layout, descriptor, compiled: undefined, origin };
    });
  }

  #guard<Result>(origin: Origin, kernel: Kernel, calls: () => Result): Result {
    const what = `kernel ${kernel.name} did not compile`;
    return this.ledger.guard(origin, 'internal', what, () =>
      this.ledger.guard(origin, 'validation', what, calls),
    );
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
