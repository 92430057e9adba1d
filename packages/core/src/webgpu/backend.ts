import type { KernelTime } from '../api.js';
import type { Arguments, Backend, DryRun, Origin, Storage, Urgency } from '../backend.js';
import { BYTES, type DType } from '../dtype.js';
import { OpsError, type OpsErrorCode, show } from '../errors.js';
import type { Kernel } from '../kernel/kernel.js';
import { describeAdapter } from './adapter-info.js';
import { blockOf } from './block.js';
import { Cache } from './cache.js';
import { Commands } from './commands.js';
import { Compiler } from './compiler.js';
import { Dispatcher } from './dispatcher.js';
import { type ByteRange, Downloads, isLoss, type Take } from './downloads.js';
import { dryRunOf } from './dry-run.js';
import { FaultSlots } from './fault-slots.js';
import { STORAGE } from './flags.js';
import { Ledger } from './ledger.js';
import { clear } from './memory-kernels.js';
import { Pipelines } from './pipelines.js';
import { Pool, sizeClass } from './pool.js';
import { Scheduler } from './scheduler.js';
import { checkLaunch, type Pipeline } from './shader/index.js';
import { GpuStorage, type StorageHost } from './storage.js';
import { Timer } from './timer.js';
import { Uploads } from './uploads.js';

interface Settings {
  /** Where the device came from: the caller, or an adapter that was asked for its own limits or the default ones. */
  source: 'adopted' | 'adapter' | 'default';
  poolCeiling: (remadeBytes: number) => number;
  onError: ((error: OpsError) => void) | undefined;
}

export class GpuBackend implements Backend, StorageHost {
  readonly kind = 'webgpu';
  readonly description: string;
  readonly dtypes: readonly DType[];
  readonly workgroupBytes: number;
  readonly maxThreads: number;
  readonly limit: Backend['limit'];
  readonly commands: Commands;
  readonly pool: Pool;
  readonly uploads: Uploads;
  readonly pipelines: Pipelines;
  readonly ledger: Ledger;
  readonly #compiler: Compiler;
  readonly #dispatcher: Dispatcher;
  readonly #downloads: Downloads;
  readonly #faultSlots: FaultSlots;
  readonly #scheduler: Scheduler;
  #checkQueued = false;
  #end: { code: OpsErrorCode; reason: string } | undefined;

  constructor(
    readonly gpuDevice: GPUDevice,
    private readonly settings: Settings,
  ) {
    this.description = describeAdapter(gpuDevice.adapterInfo);
    this.dtypes = [
      'float32',
      'int32',
      ...(gpuDevice.features.has('shader-f16') ? (['float16'] as const) : []),
    ];
    this.workgroupBytes = gpuDevice.limits.maxComputeWorkgroupStorageSize;
    this.maxThreads = gpuDevice.limits.maxComputeInvocationsPerWorkgroup;
    this.limit = limitOf(gpuDevice, settings.source);
    const ledger = new Ledger(gpuDevice, (error) => {
      if (error.code === 'out-of-memory') this.pool.starve();
      // The handler runs in a task of its own, so that it cannot break the check by throwing.
      if (settings.onError) queueMicrotask(() => settings.onError?.(error));
    });
    this.#compiler = new Compiler(gpuDevice, ledger);
    const commands = new Commands(gpuDevice, ledger, this.#compiler);
    this.ledger = ledger;
    this.commands = commands;
    this.pool = new Pool(gpuDevice, ledger, commands, settings.poolCeiling);
    this.uploads = new Uploads(gpuDevice, ledger, commands);
    this.#downloads = new Downloads(gpuDevice, ledger, commands);
    this.#faultSlots = new FaultSlots(gpuDevice, ledger, commands, this.#downloads);
    this.pipelines = new Pipelines(gpuDevice, ledger, commands, this.#faultSlots.buffer);
    this.#dispatcher = new Dispatcher(
      gpuDevice,
      ledger,
      commands,
      this.#faultSlots,
      this.pipelines,
      this.#compiler,
    );
    this.#scheduler = new Scheduler(commands, settings.source === 'adopted');
    gpuDevice.lost.then(({ message, reason }) => {
      if (this.#end) return;
      this.#end = { code: 'device-lost', reason: `the GPU device was lost (${message || reason})` };
      settings.onError?.(new OpsError('device-lost', this.#end.reason));
    });
  }

  get pooledBytes(): number {
    return this.pool.bytes;
  }

  checkAlive(name: string): void {
    if (this.#end) throw new OpsError(this.#end.code, `${name}: ${this.#end.reason}`);
  }

  allocate(origin: Origin, dtype: DType, size: number, zeroed: boolean): GpuStorage {
    const bytes = size * BYTES[dtype];
    const block = this.pool.acquire(origin.name, sizeClass(bytes, this.limit.bytes));
    this.ledger.inherit(origin, block.origin);
    const storage = new GpuStorage(this, origin, block, dtype, false);
    if (zeroed) clear(this, origin, storage, bytes);
    return storage;
  }

  borrow(origin: Origin, buffer: GPUBuffer, dtype: DType, size: number): Storage {
    const refuse = (code: OpsErrorCode, problem: string): never => {
      throw new OpsError(code, `${origin.name}: gpuBuffer ${problem}`);
    };
    if (typeof buffer?.mapAsync !== 'function')
      refuse('option', `must be a GPUBuffer, but is ${show(buffer)}`);
    if (!(buffer.usage & STORAGE)) refuse('option', 'lacks the usage STORAGE');
    const needed = 4 * Math.ceil((size * BYTES[dtype]) / 4);
    if (buffer.size < needed)
      refuse('shape', `has ${buffer.size} bytes, but ${size} ${dtype} elements need ${needed}`);
    const bytes = Math.min(buffer.size - (buffer.size % 4), this.limit.bytes);
    // WebGPU cannot bind an empty buffer.
    if (bytes === 0) return this.allocate(origin, dtype, 0, false);
    return new GpuStorage(
      this,
      origin,
      { ...blockOf(buffer, bytes, origin), shared: true, bindGroups: new Cache(32) },
      dtype,
      true,
    );
  }

  inherit(origin: Origin, source: Origin): void {
    this.ledger.inherit(origin, source);
  }

  dispatch(origin: Origin, kernel: Kernel, bound: readonly (Storage | undefined)[], launch: Arguments): void {
    if (launch.workgroups === 0) return;
    const pipeline = this.#pipelineOf(origin, kernel, bound, launch);
    this.#dispatcher.dispatch(origin, pipeline, bound as (GpuStorage | undefined)[], launch);
  }

  async prepare(run: (backend: DryRun) => void): Promise<void> {
    const pipelines = new Set<Pipeline>();
    run(
      dryRunOf(this, (origin, kernel, bound, launch) => {
        if (launch.workgroups > 0) pipelines.add(this.#pipelineOf(origin, kernel, bound, launch));
      }),
    );
    // The longest go first, so that the compiler's threads end together.
    const sorted = [...pipelines].sort((a, b) => b.code.length - a.code.length);
    const errors = await Promise.all(sorted.map((pipeline) => this.#compiler.start(pipeline)));
    this.checkAlive('device.prepare');
    const error = errors.find(Boolean);
    if (error) throw error;
  }

  submit(urgency: Urgency): void {
    if (this.#end) return;
    this.#scheduler.submit(urgency);
    if (this.ledger.isLong) this.#check(() => undefined);
    if (this.settings.onError && !this.#checkQueued) {
      this.#checkQueued = true;
      queueMicrotask(() => {
        this.#checkQueued = false;
        if (!this.#end) this.#check(() => undefined);
      });
    }
  }

  /** Takes the bytes of a range once all earlier work is done, unless `source`, which made them, has failed. */
  async read<Value>(
    name: string,
    source: Origin,
    range: ByteRange,
    reports: boolean,
    take: Take<Value>,
  ): Promise<Value> {
    const origin: Origin = { name };
    const ledger = this.ledger;
    if (source.error) {
      ledger.withdraw(source.error);
      throw source.error;
    }
    const download = this.#downloads.request(origin, range, take, () => checked);
    const checked: Promise<void> = this.#check(() => {
      const own = source.error ?? origin.error;
      if (!reports) ledger.withdraw(own);
      const other = reports ? ledger.report() : undefined;
      return own ?? other;
    }).then((fault) => {
      this.checkAlive(name);
      if (fault) throw fault;
    });
    const [copied] = await Promise.allSettled([download, checked]);
    if (copied.status === 'fulfilled') {
      this.checkAlive(name);
      return copied.value;
    }
    const cause = copied.reason;
    if (!(cause instanceof OpsError) && !this.#end) await this.#hearOfLoss(cause);
    this.checkAlive(name);
    await checked;
    if (cause instanceof OpsError) throw cause;
    throw new OpsError('out-of-memory', `${name}: could not read ${range.bytes} bytes`, { cause });
  }

  async sync(): Promise<void> {
    // This is a read, because onSubmittedWorkDone also resolves on a lost device.
    const name = 'device.sync';
    const range = { buffer: this.#faultSlots.buffer, offset: 0, bytes: 4 };
    await this.read(name, { name }, range, true, () => undefined);
  }

  async profile(fn: () => unknown): Promise<KernelTime[]> {
    if (!this.gpuDevice.features.has('timestamp-query')) {
      const advice = "limits: 'adapter' asks for it where the adapter has it";
      throw new OpsError(
        'unavailable',
        `device.profile: the device lacks the feature timestamp-query; ${advice}`,
      );
    }
    const timer = new Timer(this.gpuDevice, this.commands, this.#downloads);
    this.#dispatcher.timer = timer;
    let times: Promise<KernelTime[]>;
    try {
      await fn();
    } finally {
      this.#dispatcher.timer = undefined;
      times = timer.finish();
      this.submit('now');
    }
    await this.sync();
    return times;
  }

  trim(): void {
    this.submit('now');
    this.pool.clear();
    this.uploads.trim();
    this.#downloads.trim();
    this.pipelines.trim();
  }

  dispose(): void {
    this.trim();
    this.commands.queue.drop();
    this.#end = { code: 'disposed', reason: 'the device is disposed' };
    this.pool.dispose();
    this.#dispatcher.dispose();
    this.commands.paramsBuffer.destroy();
    this.#faultSlots.buffer.destroy();
    if (this.settings.source !== 'adopted') this.gpuDevice.destroy();
  }

  #pipelineOf(
    origin: Origin,
    kernel: Kernel,
    bound: readonly (Storage | undefined)[],
    launch: Arguments,
  ): Pipeline {
    const pipeline = this.pipelines.get(origin.name, kernel, launch.defines);
    if (pipeline.origin.error) throw pipeline.origin.error;
    checkLaunch(origin.name, pipeline, bound, launch);
    return pipeline;
  }

  #check<Result>(then: () => Result): Promise<Result> {
    this.#faultSlots.collect();
    this.commands.submit();
    return this.ledger.check(then);
  }

  /** A map may fail before `lost` gives the reason. wgpu's error does not hint at it, but a lost device reports no errors. */
  async #hearOfLoss(cause: unknown): Promise<void> {
    const { gpuDevice } = this;
    gpuDevice.pushErrorScope('validation');
    // A buffer without a usage is invalid.
    gpuDevice.createBuffer({ size: 4, usage: 0 });
    const isSilent = !(await gpuDevice.popErrorScope().catch(() => null));
    if (isSilent || isLoss(cause)) await gpuDevice.lost;
  }
}

const LIMIT_ADVICE = {
  adopted: 'request a higher maxStorageBufferBindingSize and maxBufferSize for the adopted GPUDevice, or ',
  default: "createDevice({ limits: 'adapter' }) gives the most that the adapter allows, or ",
  adapter: "this GPU allows no more, so use backend: 'cpu', or ",
};

function limitOf({ limits }: GPUDevice, source: Settings['source']): Backend['limit'] {
  // It is whole vec4s, and few enough bytes that an index or an offset never overflows a u32.
  const bytes = Math.min(limits.maxStorageBufferBindingSize, limits.maxBufferSize, 2 ** 32 - 16);
  return { bytes: bytes - (bytes % 16), advice: LIMIT_ADVICE[source] };
}
