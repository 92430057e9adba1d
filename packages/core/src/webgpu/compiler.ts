import { OpsError } from '../errors.js';
import { isSoftware } from './adapter-info.js';
import type { Answer, Ledger } from './ledger.js';
import { locate } from './shader/compose.js';
import type { Pipeline } from './shader/index.js';

/** A pipeline on its way to being compiled. */
interface Job {
  readonly outcome: Answer;
  settle(outcome: Answer | undefined): void;
  parsed?: { descriptor: GPUComputePipelineDescriptor; answer: Answer };
  background?: Promise<unknown>;
}

/** The device of each compilation that is running in the background. */
export const running = new Map<Promise<unknown>, GPUDevice>();

/** Compiles pipelines: in the background where the caller can wait, and otherwise on this thread. */
export class Compiler {
  readonly #jobs = new WeakMap<Pipeline, Job>();
  #lastParse: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly gpu: GPUDevice,
    private readonly ledger: Ledger,
  ) {}

  /** Resolves once the pipeline has been compiled in either way, with the error if that failed. */
  outcomeOf(pipeline: Pipeline): Answer {
    return this.#jobOf(pipeline).outcome;
  }

  /** Compiles without blocking. */
  start(pipeline: Pipeline): Answer {
    const job = this.#jobOf(pipeline);
    if (pipeline.compiled || job.background) return job.outcome;
    // In Node, parsing WGSL does block, for a few milliseconds. So the event loop gets a turn after each module.
    const earlier = this.#lastParse;
    this.#lastParse = earlier.then(() => this.#parse(pipeline).answer).catch(() => undefined);
    job.background = earlier
      .then(async () => {
        const compiled = await this.#compileAsync(pipeline);
        pipeline.compiled ??= compiled;
        job.settle(undefined);
      })
      // This fails at once, and in the way that every other error of a kernel is reported.
      .catch(() => this.#compile(pipeline));
    return job.outcome;
  }

  /**
   * Compiles on this thread those that were not started in the background, or with `blocks` all. Gives a promise if
   * any are left.
   */
  finish(pipelines: ReadonlySet<Pipeline>, blocks: boolean): Promise<unknown> | undefined {
    if (pipelines.size === 0) return undefined;
    const unfinished = (): Pipeline[] => [...pipelines].filter(({ compiled }) => !compiled);
    const [longest, ...rest] = unfinished()
      .filter((pipeline) => blocks || !this.#jobOf(pipeline).background)
      .sort((a, b) => b.code.length - a.code.length);
    // A GPU's driver caches what any thread has compiled. So while this thread takes the longest, WebGPU's workers
    // start on the rest, and this thread then goes through those in reverse.
    if (!isSoftware(this.gpu.adapterInfo)) {
      for (const pipeline of rest) this.#compileAsync(pipeline).catch(() => undefined);
    }
    if (longest) for (const pipeline of [longest, ...rest.reverse()]) this.#compile(pipeline);
    const left = unfinished().map((pipeline) => this.#jobOf(pipeline).background);
    return left.length > 0 ? Promise.all(left) : undefined;
  }

  #jobOf(pipeline: Pipeline): Job {
    let job = this.#jobs.get(pipeline);
    if (!job) {
      let settle: Job['settle'] = () => undefined;
      const outcome: Answer = new Promise((resolve) => {
        settle = resolve;
      });
      job = { outcome: outcome.catch(() => undefined), settle };
      this.#jobs.set(pipeline, job);
    }
    return job;
  }

  #parse(pipeline: Pipeline): NonNullable<Job['parsed']> {
    const job = this.#jobOf(pipeline);
    if (job.parsed) return job.parsed;
    const { origin, kernel, code, layout } = pipeline;
    const label = kernel.name;
    const what = `kernel ${label} did not compile`;
    const { result: descriptor, answer } = this.ledger.attempt(origin, 'validation', what, () => ({
      label,
      layout: this.gpu.createPipelineLayout({ bindGroupLayouts: [layout] }),
      compute: { module: this.gpu.createShaderModule({ label, code }) },
    }));
    const explain = async (error: OpsError): Answer => {
      const { messages } = await descriptor.compute.module.getCompilationInfo();
      const first = messages.find(({ type, lineNum }) => type === 'error' && lineNum > 0);
      if (!first) return error;
      const where = locate(code, first.lineNum);
      return new OpsError('device', `${origin.name}: ${what}: ${where}: ${first.message}`, { cause: error });
    };
    job.parsed = { descriptor, answer: answer.then((error) => error && explain(error)) };
    return job.parsed;
  }

  #compileAsync(pipeline: Pipeline): Promise<GPUComputePipeline> {
    const compiled = this.gpu.createComputePipelineAsync(this.#parse(pipeline).descriptor);
    running.set(compiled, this.gpu);
    return compiled.finally(() => running.delete(compiled));
  }

  #compile(pipeline: Pipeline): void {
    const { descriptor, answer } = this.#parse(pipeline);
    const what = `kernel ${pipeline.kernel.name} did not compile`;
    const internal = this.ledger.attempt(pipeline.origin, 'internal', what, () =>
      this.ledger.attempt(pipeline.origin, 'validation', what, () =>
        this.gpu.createComputePipeline(descriptor),
      ),
    );
    pipeline.compiled = internal.result.result;
    const answers = Promise.all([answer, internal.result.answer, internal.answer]);
    this.#jobOf(pipeline).settle(answers.then((errors) => errors.find(Boolean)));
  }
}
