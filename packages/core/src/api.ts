import type { ArrayOf, DefaultType, DType, HostData } from './dtype.js';
import type { OpsError } from './errors.js';

export interface DeviceOptions {
  /**
   * `'auto'` takes WebGPU if there is an adapter, and `'fastest'` only if that is a real GPU. Otherwise they take
   * the CPU, and `description` says why. Default: `'webgpu'`.
   */
  backend?: 'webgpu' | 'cpu' | 'auto' | 'fastest';
  /** A device to adopt. It is never destroyed, and its handlers are left alone. */
  gpuDevice?: GPUDevice;
  /** `'adapter'` (the default) asks for the adapter's best limits; `'default'` asks for nothing extra. */
  limits?: 'adapter' | 'default';
  /** Default: `'high-performance'`. */
  powerPreference?: GPUPowerPreference;
  /** The most bytes of free buffers to keep for reuse. Default: the peak of live bytes, or up to twice that if a loop needs it. */
  poolBytes?: number;
  /** Told of each fault found on the GPU, for loops that never read. */
  onError?: (error: OpsError) => void;
}

export interface MemoryUsage {
  /** Tensors not yet disposed; each view counts. */
  tensors: number;
  /** Bytes behind those tensors. A borrowed buffer counts for nothing. */
  liveBytes: number;
  /** Bytes of free buffers kept for reuse. */
  pooledBytes: number;
  /** The most that `liveBytes` has been since the last `trim()`, scratch included. */
  peakBytes: number;
}

export interface KernelTime {
  /** The function that ran the kernel. */
  operator: string;
  kernel: string;
  ms: number;
}

/** Host data with its shape, as the file readers return it. */
export interface HostArray<Data extends HostData = HostData> {
  readonly data: Data;
  readonly shape: readonly number[];
}

/** Where tensors live and operators run. */
export interface Device {
  readonly backend: 'webgpu' | 'cpu';
  readonly description: string;
  /** Undefined on the CPU backend. */
  readonly gpuDevice: GPUDevice | undefined;
  readonly features: { readonly float16: boolean };

  /** Copies host data. Float arrays and `number[]` give float32; integer arrays give int32. */
  tensor<Data extends HostData>(array: HostArray<Data>): Tensor<DefaultType<Data>>;
  tensor<D extends DType>(array: HostArray, dtype: D): Tensor<D>;
  tensor<Data extends HostData>(data: Data, shape: readonly number[]): Tensor<DefaultType<Data>>;
  tensor<D extends DType>(data: HostData, shape: readonly number[], dtype: D): Tensor<D>;
  zeros(shape: readonly number[]): Tensor<'float32'>;
  zeros<D extends DType>(shape: readonly number[], dtype: D): Tensor<D>;
  /** Borrows a buffer without a copy. A call on the tensor submits before it returns, even in a scope. */
  wrap<D extends DType>(gpuBuffer: GPUBuffer, shape: readonly number[], dtype: D): Tensor<D>;

  /**
   * Runs a synchronous function whose calls share submits. Tensors and plans made inside are disposed,
   * except those found in the result (through arrays and plain objects), which join the enclosing scope.
   */
  scope<Result>(fn: () => Result): Result;
  /**
   * Compiles, without blocking the thread, the kernels that the synchronous `fn` would run. It runs none, changes no
   * tensor and keeps nothing that `fn` made. The CPU backend has nothing to compile, and does not call `fn`.
   */
  prepare(fn: () => unknown): Promise<void>;
  /** Takes a tensor or plan out of every scope. */
  keep<Kept extends Tensor | Plan>(kept: Kept): Kept;

  /** Resolves when all work is done. Rejects with a fault that the GPU found since the last read. */
  sync(): Promise<void>;
  memory(): MemoryUsage;
  /** Empties the pool and resets the peak. */
  trim(): void;
  /** The time of each kernel that `fn` ran, in order. On the CPU, each call counts as one kernel. */
  profile(fn: () => unknown): Promise<KernelTime[]>;
  dispose(): void;
  [Symbol.dispose](): void;
}

/** A contiguous, row-major array on a device. */
export interface Tensor<D extends DType = DType> {
  readonly device: Device;
  readonly shape: readonly number[];
  readonly dtype: D;
  readonly size: number;
  /** The tensor's buffer, with all earlier work submitted. The data starts at 0; the buffer may be longer. */
  readonly buffer: GPUBuffer;

  /** Fills and returns `into`, which must have the type and the length of what is read. */
  read<Into extends ArrayOf<D, ArrayBufferLike>>(options: {
    into: Into;
    offset?: number;
    length?: number;
  }): Promise<Into>;
  /** A fresh copy of the elements, or of a range of them. */
  read(range?: { offset?: number; length?: number }): Promise<ArrayOf<D>>;
  /** Overwrites elements from `offset` on, in program order with the calls before and after. */
  write(data: HostData | Tensor<D>, range?: { offset?: number }): void;
  /** A view of the same storage, which lives until its last view is disposed. One length may be -1. */
  reshape(shape: readonly number[]): Tensor<D>;
  /** Safe while work is in flight, and safe twice. */
  dispose(): void;
  [Symbol.dispose](): void;
}

/** Index structure that several calls share. It owns its tensors and is disposed like one. */
export interface Plan {
  readonly device: Device;
  dispose(): void;
  [Symbol.dispose](): void;
}
