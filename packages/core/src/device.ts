import type { HostArray, KernelTime, MemoryUsage, Plan, Tensor } from './api.js';
import type { Backend, DryRun, Origin, Storage } from './backend.js';
import { BYTES, convert, type DefaultType, DTYPES, type DType, defaultType, type HostData } from './dtype.js';
import { OpsError, show } from './errors.js';
import { disposeAll, handOver, Resource, type ResourceDevice, type Scope } from './scope.js';
import { MAX_ELEMENTS, showShape, sizeOf } from './shape.js';
import { TensorImpl } from './tensor.js';
import type { Tracker } from './tracker.js';

/** A call that has returned a promise, and may still read its inputs. */
interface Waiting {
  preserve(storage: Storage): void;
  abandon(): void;
}

export class DeviceImpl implements ResourceDevice {
  readonly backend: 'webgpu' | 'cpu';
  readonly description: string;
  readonly features: { readonly float16: boolean };
  readonly #waiting = new Set<Waiting>();
  readonly #backend: Backend;
  readonly #tracker: Tracker;
  #scope: Scope | undefined;
  /** Inside `device.prepare`: the backend that stands in, what was made on it, and its calls that wait. */
  #preparing: { backend: DryRun; made: Scope; waiting: Set<Waiting> } | undefined;
  #profiling = false;
  #disposed = false;

  constructor(runtime: Backend, tracker: Tracker) {
    this.backend = runtime.kind;
    this.description = runtime.description;
    this.features = Object.freeze({ float16: runtime.dtypes.includes('float16') });
    this.#backend = runtime;
    this.#tracker = tracker;
  }

  get gpuDevice(): GPUDevice | undefined {
    // Whoever takes the device may wait on its queue.
    if (!this.#scope) this.runtime.submit('now');
    return this.runtime.gpuDevice;
  }

  get runtime(): Backend {
    return this.#preparing?.backend ?? this.#backend;
  }

  get dryRun(): DryRun | undefined {
    return this.#preparing?.backend;
  }

  get provisional(): Scope | undefined {
    return this.#preparing?.made;
  }

  get tracker(): Tracker {
    return this.#tracker;
  }

  get waiting(): Set<Waiting> {
    return this.#preparing?.waiting ?? this.#waiting;
  }

  get openScope(): Scope | undefined {
    return this.#scope;
  }

  tensor<Data extends HostData>(array: HostArray<Data>): Tensor<DefaultType<Data>>;
  tensor<D extends DType>(array: HostArray, dtype: D): Tensor<D>;
  tensor<Data extends HostData>(data: Data, shape: readonly number[]): Tensor<DefaultType<Data>>;
  tensor<D extends DType>(data: HostData, shape: readonly number[], dtype: D): Tensor<D>;
  tensor<D extends DType>(data: HostData | HostArray, shape?: readonly number[] | D, dtype?: D): Tensor<D> {
    if ('data' in Object(data) && typeof shape !== 'object') {
      return this.#upload((data as HostArray).data, (data as HostArray).shape, shape);
    }
    return this.#upload(data as HostData, shape as readonly number[], dtype);
  }

  #upload<D extends DType>(data: HostData, shape: readonly number[], dtype: D | undefined): Tensor<D> {
    const origin: Origin = { name: 'device.tensor' };
    const inferred = defaultType(origin.name, data);
    const type = dtype ?? (inferred as D);
    const size = this.admit(origin.name, shape, type);
    if (size !== data.length) {
      const needed = `shape ${showShape(shape)} needs ${size}`;
      throw new OpsError('shape', `${origin.name}: data has ${data.length} elements, but ${needed}`);
    }
    const converted = convert(origin.name, data, type);
    const tensor = this.allocate(origin, shape, type, false).moveTo(this.#scope);
    tensor.storage(origin.name).write(origin, converted, 0);
    this.submit(false);
    return tensor;
  }

  zeros<D extends DType>(shape: readonly number[], dtype = 'float32' as D): Tensor<D> {
    const tensor = this.allocate({ name: 'device.zeros' }, shape, dtype, true).moveTo(this.#scope);
    this.submit(false);
    return tensor;
  }

  wrap<D extends DType>(gpuBuffer: GPUBuffer, shape: readonly number[], dtype: D): Tensor<D> {
    const origin: Origin = { name: 'device.wrap' };
    const size = this.admit(origin.name, shape, dtype);
    const storage = this.runtime.borrow(origin, gpuBuffer, dtype, size);
    return new TensorImpl(this, storage, shape, size, dtype).moveTo(this.#scope);
  }

  scope<Result>(fn: () => Result): Result {
    this.#checkSynchronous('device.scope', fn);
    const outer = this.#scope;
    const scope: Scope = new Set();
    this.#scope = scope;
    try {
      const result = fn();
      handOver(result, scope, outer);
      return result;
    } finally {
      this.#scope = outer;
      this.submit(true);
      disposeAll(scope);
    }
  }

  async prepare(fn: () => unknown): Promise<void> {
    this.#checkSynchronous('device.prepare', fn);
    let settled: Promise<unknown> | undefined;
    await this.runtime.prepare?.((backend) => {
      const outer = this.#preparing;
      const made: Scope = new Set();
      this.#preparing = { backend, made, waiting: new Set() };
      try {
        const result = fn();
        // An operator's promise settles here only if it refuses its arguments, which it does within this task.
        if (result instanceof Promise)
          settled = Promise.race([result, new Promise((end) => setTimeout(end))]);
        settled?.catch(() => undefined);
      } finally {
        for (const call of this.waiting) call.abandon();
        disposeAll(made);
        this.#preparing = outer;
      }
    });
    await settled;
  }

  keep<Kept extends Tensor | Plan>(kept: Kept): Kept {
    if (!(kept instanceof Resource)) {
      throw new OpsError('option', `device.keep: expected a tensor or a plan, but got ${show(kept)}`);
    }
    if (kept.device !== this) throw new OpsError('device', 'device.keep: it belongs to another device');
    if (kept.disposed) throw new OpsError('disposed', 'device.keep: it is already disposed');
    kept.moveTo(undefined);
    return kept;
  }

  async sync(): Promise<void> {
    this.runtime.checkAlive('device.sync');
    return this.runtime.sync();
  }

  memory(): MemoryUsage {
    const { tensors, liveBytes, peakBytes } = this.#tracker;
    if (this.#disposed) return { tensors: 0, liveBytes: 0, pooledBytes: 0, peakBytes };
    return { tensors, liveBytes, pooledBytes: this.runtime.pooledBytes, peakBytes };
  }

  trim(): void {
    this.runtime.trim();
    if (!this.#preparing) this.#tracker.peakBytes = this.#tracker.liveBytes;
  }

  async profile(fn: () => unknown): Promise<KernelTime[]> {
    const name = 'device.profile';
    this.runtime.checkAlive(name);
    if (typeof fn !== 'function')
      throw new OpsError('option', `${name}: fn must be a function, but is ${show(fn)}`);
    if (this.#profiling) throw new OpsError('option', `${name}: another profile is still running`);
    this.#profiling = true;
    try {
      return await this.runtime.profile(fn);
    } finally {
      this.#profiling = false;
    }
  }

  dispose(): void {
    if (this.#preparing) return;
    if (!this.#disposed) this.runtime.dispose();
    this.#disposed = true;
  }

  [Symbol.dispose](): void {
    this.dispose();
  }

  /** A new tensor that belongs to no scope. */
  allocate<D extends DType>(
    origin: Origin,
    shape: readonly number[],
    dtype: D,
    zeroed: boolean,
  ): TensorImpl<D> {
    const size = this.admit(origin.name, shape, dtype);
    return new TensorImpl(this, this.runtime.allocate(origin, dtype, size, zeroed), shape, size, dtype);
  }

  /** Lets the calls that are waiting go on with a copy of a storage that is about to change. */
  preserve(storage: Storage): void {
    for (const call of this.waiting) call.preserve(storage);
  }

  /** Ends a call. Its work may wait for the next call's, unless it is `urgent`. */
  submit(urgent: boolean): void {
    this.runtime.submit(urgent ? 'now' : this.#scope ? 'in-scope' : 'soon');
  }

  /** The size of a tensor that this device can hold. */
  admit(
    who: string,
    shape: readonly number[],
    dtype: DType,
    remedy = 'split the work into smaller calls',
  ): number {
    const { dtypes, limit } = this.runtime;
    this.runtime.checkAlive(who);
    if (!dtypes.includes(dtype)) {
      const where = DTYPES.includes(dtype) ? ' on this device' : '';
      throw new OpsError(
        'dtype',
        `${who}: dtype must be one of ${show(dtypes)}${where}, but is ${show(dtype)}`,
      );
    }
    const size = sizeOf(who, shape);
    const bytes = size * BYTES[dtype];
    if (bytes > limit.bytes) {
      const needs = `a ${dtype} tensor of shape ${showShape(shape)} needs ${bytes} bytes`;
      throw new OpsError(
        'limit',
        `${who}: ${needs}, but the limit is ${limit.bytes}; ${limit.advice}${remedy}`,
      );
    }
    if (shape.some((length) => length > MAX_ELEMENTS)) {
      throw new OpsError(
        'limit',
        `${who}: shape ${showShape(shape)} has an axis longer than ${MAX_ELEMENTS}`,
      );
    }
    return size;
  }

  #checkSynchronous(who: string, fn: unknown): void {
    this.runtime.checkAlive(who);
    if (Object.prototype.toString.call(fn) === '[object Function]') return;
    const came = typeof fn === 'function' ? 'async: it would outlive its scope' : show(fn);
    throw new OpsError('option', `${who}: fn must be a synchronous function, but is ${came}`);
  }
}
