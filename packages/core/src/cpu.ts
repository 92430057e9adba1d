import type { KernelTime } from './api.js';
import type { Backend, Origin, Span, Storage } from './backend.js';
import { type ArrayOf, arrayType, BYTES, type DType } from './dtype.js';
import { OpsError } from './errors.js';

export class CpuStorage implements Storage {
  views = 0;
  readonly ownedBytes: number;
  readonly borrowed = false;

  constructor(
    public origin: Origin,
    public array: ArrayOf<DType>,
  ) {
    this.ownedBytes = array.byteLength;
  }

  write(_origin: Origin, data: ArrayOf<DType>, offset: number): void {
    this.array.set(data, offset);
  }

  copy(_origin: Origin, source: CpuStorage, { offset }: Span): void {
    this.array.set(source.array, offset);
  }

  async read(_name: string, { offset, length }: Span): Promise<ArrayOf<DType>> {
    return this.array.slice(offset, offset + length);
  }

  expose(): GPUBuffer {
    throw new OpsError('device', 'tensor.buffer: a tensor of the CPU backend has no GPUBuffer');
  }

  free(): void {
    // A disposed tensor that is still referenced must not pin its elements.
    this.array = this.array.slice(0, 0);
  }
}

/** Typed arrays. Work is done, and faults are thrown, before a call returns. */
export class CpuBackend implements Backend {
  readonly kind = 'cpu';
  readonly description = 'CPU reference';
  readonly gpuDevice = undefined;
  readonly dtypes = ['float32', 'int32', 'float64'] as const;
  readonly limit = { bytes: 2 ** 32, advice: 'split the work into smaller calls' };
  readonly pooledBytes = 0;
  #disposed = false;
  #times: KernelTime[] | undefined;

  checkAlive(name: string): void {
    if (this.#disposed) throw new OpsError('disposed', `${name}: the device is disposed`);
  }

  allocate(origin: Origin, dtype: DType, size: number): Storage {
    try {
      return new CpuStorage(origin, new (arrayType(dtype))(size));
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
