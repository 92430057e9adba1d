import type { KernelTime } from './api.js';
import type { Backend, Lease, Origin, Span, Storage } from './backend.js';
import { type ArrayOf, arrayType, BYTES, type DType } from './dtype.js';
import { OpsError } from './errors.js';

export class CpuStorage implements Storage {
  readonly lease: Lease;
  readonly borrowed = false;
  readonly shared = false;

  constructor(
    public origin: Origin,
    readonly dtype: DType,
    readonly array: ArrayOf<DType>,
  ) {
    this.lease = { views: 0, ownedBytes: array.byteLength };
  }

  write(_origin: Origin, data: ArrayOf<DType>, offset: number): void {
    this.array.set(data, offset);
  }

  copy(_origin: Origin, source: CpuStorage, { offset, length }: Span): void {
    this.array.set(source.array.subarray(0, length), offset);
  }

  async read(
    _name: string,
    { offset, length }: Span,
    _reports: boolean,
    into?: ArrayOf<DType>,
  ): Promise<ArrayOf<DType>> {
    const elements = this.array.subarray(offset, offset + length);
    into?.set(elements);
    return into ?? elements.slice();
  }

  expose(): GPUBuffer {
    throw new OpsError('device', 'tensor.buffer: a tensor of the CPU backend has no GPUBuffer');
  }

  lends(): boolean {
    return false;
  }
}

/** Typed arrays. Work is done, and faults are thrown, before a call returns. */
export class CpuBackend implements Backend {
  readonly kind = 'cpu';
  readonly description: string;
  readonly gpuDevice = undefined;
  readonly dtypes = ['float32', 'int32', 'float64'] as const;
  readonly limit = { bytes: 2 ** 32, advice: '' };
  readonly pooledBytes = 0;
  #disposed = false;
  #times: KernelTime[] | undefined;

  /** `reason` is why WebGPU was not taken, where the caller left that open. */
  constructor(reason?: string) {
    this.description = reason ? `CPU reference, because ${reason}` : 'CPU reference';
  }

  checkAlive(name: string): void {
    if (this.#disposed) throw new OpsError('disposed', `${name}: the device is disposed`);
  }

  allocate(origin: Origin, dtype: DType, size: number): Storage {
    try {
      return new CpuStorage(origin, dtype, new (arrayType(dtype))(size));
    } catch (cause) {
      const message = `${origin.name}: could not allocate ${size * BYTES[dtype]} bytes`;
      throw new OpsError('out-of-memory', message, { cause });
    }
  }

  borrow(origin: Origin): Storage {
    throw new OpsError('device', `${origin.name}: the CPU backend cannot use a GPUBuffer`);
  }

  called(name: string, startMs: number): void {
    this.#times?.push({ operator: name, kernel: name, ms: performance.now() - startMs });
  }

  async profile(fn: () => unknown): Promise<KernelTime[]> {
    this.#times = [];
    try {
      await fn();
      return this.#times;
    } finally {
      this.#times = undefined;
    }
  }

  inherit(): void {}
  submit(): void {}
  async sync(): Promise<void> {}
  trim(): void {}

  dispose(): void {
    this.#disposed = true;
  }
}
