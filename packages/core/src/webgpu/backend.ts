import type { KernelTime } from '../api.js';
import type { Backend, Origin, Storage } from '../backend.js';
import { BYTES, type DType } from '../dtype.js';
import { OpsError, type OpsErrorCode, show } from '../errors.js';
import type { Kernel } from '../kernel/kernel.js';
import { describeAdapter } from './adapter-info.js';
import { Cache } from './cache.js';
import { Commands } from './commands.js';
import { Dispatcher } from './dispatcher.js';
import { Downloads, isLoss } from './downloads.js';
import { FaultSlots } from './fault-slots.js';
import { STORAGE } from './flags.js';
import { Ledger } from './ledger.js';
import { blockOf, Pool, sizeClass } from './pool.js';
import { GpuStorage } from './storage.js';
import { Timer } from './timer.js';
import { Uploads } from './uploads.js';
import zeroSource from './zero.wgsl';

const zeroKernel = {
  name: 'zero',
  source: [zeroSource],
  params: { count: 'u32' },
  buffers: { words: 'write' },
} as const satisfies Kernel;

// A scope's first batch is small, so that the GPU starts early. Later ones grow, to spread a submit's cost.
const FIRST_BATCH = 16;
const LARGEST_BATCH = 128;

interface Settings {
  /** Where the device came from: the caller, or an adapter that was asked for its own limits or the default ones. */
  source: 'adopted' | 'adapter' | 'default';
  poolCeiling: (remadeBytes: number) => number;
  onError: ((error: OpsError) => void) | undefined;
}

interface ByteRange {
  buffer: GPUBuffer;
  offset: number;
  bytes: number;
}

export class GpuBackend implements Backend {
  readonly kind = 'webgpu';
  readonly description: string;
  readonly dtypes: readonly DType[];
  readonly workgroupBytes: number;
  readonly limit: Backend['limit'];
  readonly commands: Commands;
  readonly pool: Pool;
  readonly uploads: Uploads;
  readonly dispatcher: Dispatcher;
  readonly ledger: Ledger;
  readonly #downloads: Downloads;
  readonly #faultSlots: FaultSlots;
  readonly #zeroDefines: { THREADS: number };
  #batchSize = FIRST_BATCH;
  #auditQueued = false;
  #end: { code: OpsErrorCode; reason: string } | undefined;

  constructor(
    readonly gpuDevice: GPUDevice,
    private readonly settings: Settings,
  ) {
    this.description = describeAdapter(gpuDevice.adapterInfo);
    this.#zeroDefines = { THREADS: Math.min(256, gpuDevice.limits.maxComputeInvocationsPerWorkgroup ?? 256) };
    this.dtypes = [
      'float32',
      'int32',
      ...(gpuDevice.features.has('shader-f16') ? (['float16'] as const) : []),
    ];
    this.workgroupBytes = gpuDevice.limits.maxComputeWorkgroupStorageSize;
    this.limit = limitOf(gpuDevice, settings.source);
    const ledger = new Ledger(gpuDevice, (error) => {
      if (error.code === 'out-of-memory') this.pool.starve();
      // In a task of its own, so that a handler that throws cannot break the audit.
      if (settings.onError) queueMicrotask(() => settings.onError?.(error));
    });
    const commands = new Commands(gpuDevice, ledger);
    this.ledger = ledger;
    this.commands = commands;
    this.pool = new Pool(gpuDevice, ledger, commands, settings.poolCeiling);
    this.uploads = new Uploads(gpuDevice, ledger, commands);
    this.#downloads = new Downloads(gpuDevice, ledger, commands);
    this.#faultSlots = new FaultSlots(gpuDevice, ledger, commands, this.#downloads);
    this.dispatcher = new Dispatcher(gpuDevice, ledger, commands, this.#faultSlots);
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
    if (zeroed) {
      const count = Math.ceil(bytes / 16);
      this.dispatcher.dispatch(origin, zeroKernel, [storage], {
        workgroups: Math.ceil(count / this.#zeroDefines.THREADS),
        params: { count },
        defines: this.#zeroDefines,
      });
    }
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
      { ...blockOf(buffer, bytes, origin), bindGroups: new Cache(32) },
      dtype,
      true,
    );
  }

  inherit(origin: Origin, source: Origin): void {
    this.ledger.inherit(origin, source);
  }

  submit(batching: boolean): void {
    if (this.#end) return;
    if (!batching || this.commands.dispatches >= this.#batchSize) {
      this.commands.submit();
      this.#batchSize = batching ? Math.min(2 * this.#batchSize, LARGEST_BATCH) : FIRST_BATCH;
    }
    if (this.ledger.isLong) this.#audit(() => undefined);
    if (this.settings.onError && !this.#auditQueued) {
      this.#auditQueued = true;
      queueMicrotask(() => {
        this.#auditQueued = false;
        if (!this.#end) this.#audit(() => undefined);
      });
    }
  }

  /** The bytes of a range once all earlier work is done, unless `source`, which made them, has failed. */
  async read(name: string, source: Origin, range: ByteRange, reports: boolean): Promise<ArrayBuffer> {
    const origin: Origin = { name };
    const ledger = this.ledger;
    if (source.error) {
      ledger.withdraw(source.error);
      throw source.error;
    }
    const download = this.#downloads.request(origin, range.buffer, range.offset, range.bytes);
    const audit = this.#audit(() => {
      const own = source.error ?? origin.error;
      if (!reports) ledger.withdraw(own);
      const other = reports ? ledger.report() : undefined;
      return own ?? other;
    });
    const [[copied], fault] = await Promise.all([Promise.allSettled([download]), audit]);
    // A map may fail before `lost` gives the reason.
    if (copied.status === 'rejected' && isLoss(copied.reason) && !this.#end) {
      await this.gpuDevice.lost;
    }
    this.checkAlive(name);
    if (fault) throw fault;
    if (copied.status === 'rejected') {
      throw new OpsError('out-of-memory', `${name}: could not read ${range.bytes} bytes`, {
        cause: copied.reason,
      });
    }
    return copied.value;
  }

  async sync(): Promise<void> {
    // A read rather than onSubmittedWorkDone, which also resolves on a lost device.
    const name = 'device.sync';
    await this.read(name, { name }, { buffer: this.#faultSlots.buffer, offset: 0, bytes: 4 }, true);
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
    this.dispatcher.timer = timer;
    let times: Promise<KernelTime[]>;
    try {
      await fn();
    } finally {
      this.dispatcher.timer = undefined;
      times = timer.finish();
      this.submit(false);
    }
    await this.sync();
    return times;
  }

  trim(): void {
    this.submit(false);
    this.pool.clear();
    this.uploads.trim();
    this.#downloads.trim();
    this.dispatcher.trim();
  }

  dispose(): void {
    this.trim();
    this.#end = { code: 'disposed', reason: 'the device is disposed' };
    this.pool.dispose();
    this.dispatcher.dispose();
    this.commands.paramsBuffer.destroy();
    this.#faultSlots.buffer.destroy();
    if (this.settings.source !== 'adopted') this.gpuDevice.destroy();
  }

  #audit<Result>(then: () => Result): Promise<Result> {
    this.#faultSlots.collect();
    this.commands.submit();
    return this.ledger.audit(then);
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
