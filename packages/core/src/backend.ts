import type { KernelTime } from './api.js';
import type { ArrayOf, DType } from './dtype.js';
import type { OpsError } from './errors.js';
import type { Kernel, Launch } from './kernel/kernel.js';

/**
 * The piece of work that made some data: one call, one allocation, one submit. The GPU tells of a failure
 * long after the call has returned, so data remembers its origin and the origin receives the error.
 */
export interface Origin {
  /** The public function to name in a message. */
  readonly name: string;
  error?: OpsError;
  /** It returns a promise, so its kernels can compile in the background. */
  readonly waits?: boolean;
  /** The number of the ledger's last check that may give it an error. */
  lastCheck?: number;
}

export interface Span {
  offset: number;
  length: number;
}

/** How a tensor's life ended: by `dispose()`, with its scope, or in the garbage collector. */
export type Ending = 'disposed' | 'scoped' | 'collected';

/** What it takes to count and free a storage. It outlives a forgotten tensor, so it must not hold host memory. */
export interface Lease {
  /** The tensors that share the storage. */
  views: number;
  readonly ownedBytes: number;
  free?(ending: Ending): void;
}

/** The memory behind a tensor and its views. Offsets and lengths count elements. */
export interface Storage {
  origin: Origin;
  readonly dtype: DType;
  readonly lease: Lease;
  readonly borrowed: boolean;
  /** Someone else holds its buffer, and may write to it without telling us. */
  readonly shared: boolean;

  write(origin: Origin, data: ArrayOf<DType>, offset: number): void;
  copy(origin: Origin, source: Storage, to: Span): void;
  /** With `reports`, also rejects with a fault of any other earlier work, as a user's read does. */
  read(name: string, span: Span, reports: boolean, into?: ArrayOf<DType>): Promise<ArrayOf<DType>>;
  expose(): GPUBuffer;
  /** Whether `value` is the buffer that `expose` gave. */
  lends(value: unknown): boolean;
}

/** When recorded work must reach the GPU: at once, before the program next waits, or by the end of a scope. */
export type Urgency = 'now' | 'soon' | 'in-scope';

/** A launch whose buffers have been looked up. */
export type Arguments = Omit<Launch<Kernel>, 'buffers'> & { buffers?: object };

/** A backend that takes kernels. */
export interface Runner {
  readonly workgroupBytes: number;
  readonly maxThreads: number;
  dispatch(origin: Origin, kernel: Kernel, bound: readonly (Storage | undefined)[], launch: Arguments): void;
}

export interface Backend {
  readonly kind: 'webgpu' | 'cpu';
  readonly description: string;
  readonly gpuDevice: GPUDevice | undefined;
  readonly dtypes: readonly DType[];
  /** The largest tensor, and the ways to raise that, each ending in 'or'. */
  readonly limit: { readonly bytes: number; readonly advice: string };
  readonly pooledBytes: number;

  /** Throws once the device is lost or disposed. */
  checkAlive(name: string): void;
  allocate(origin: Origin, dtype: DType, size: number, zeroed: boolean): Storage;
  borrow(origin: Origin, buffer: GPUBuffer, dtype: DType, size: number): Storage;
  /** If `source` turns out to have failed, so has `origin`. */
  inherit(origin: Origin, source: Origin): void;
  submit(urgency: Urgency): void;
  /** Compiles the kernels that `run` gives to a dry run. A backend without kernels has none. */
  prepare?(run: (backend: DryRun) => void): Promise<void>;
  /** Told of each call that ends, where a profile consists of calls rather than kernels. */
  called?(name: string, startMs: number): void;
  sync(): Promise<void>;
  profile(fn: () => unknown): Promise<KernelTime[]>;
  trim(): void;
  dispose(): void;
}

/** The backend inside `device.prepare`. */
export interface DryRun extends Backend {
  /** What takes the place of a real storage, so that nothing can change that. */
  standIn(storage: Storage): Storage;
}

export interface Usage {
  tensors: number;
  liveBytes: number;
  peakBytes: number;
}
