import type { Backend, DryRun, Lease, Origin, Runner, Storage } from '../backend.js';
import { BYTES, type DType } from '../dtype.js';
import { OpsError } from '../errors.js';
import { clear, copyHalves } from './memory-kernels.js';

/** A result never comes, since nothing runs. */
const never = <Value>(): Promise<Value> => new Promise(() => undefined);
const ignore = (): void => undefined;

/** A tensor's storage with no memory behind it. */
class StandIn implements Storage {
  readonly lease: Lease = { views: 0, ownedBytes: 0 };
  readonly borrowed = false;
  readonly shared = false;
  readonly read = never;
  readonly lends = (): boolean => false;

  constructor(
    private readonly runner: Runner,
    public origin: Origin,
    readonly dtype: DType,
  ) {}

  write(origin: Origin): void {
    // Only float16 can need a kernel, for half of a word.
    if (this.dtype === 'float16') copyHalves(this.runner, origin, [this, this], 0, 2);
  }

  copy(origin: Origin): void {
    this.write(origin);
  }

  expose(): never {
    throw new OpsError(
      'option',
      'tensor.buffer: there are no buffers inside device.prepare, which runs nothing',
    );
  }
}

/** A backend that allocates and runs nothing, and has the `real` one `compile` each kernel that it is given. */
export function dryRunOf(real: Backend & Runner, compile: Runner['dispatch']): DryRun & Runner {
  const { kind, description, gpuDevice, dtypes, limit, pooledBytes, workgroupBytes, maxThreads } = real;
  const dry: DryRun & Runner = {
    ...{ kind, description, gpuDevice, dtypes, limit, pooledBytes, workgroupBytes, maxThreads },
    dispatch: compile,
    standIn: ({ origin, dtype }) => new StandIn(dry, origin, dtype),
    allocate(origin, dtype, size, zeroed) {
      const storage = new StandIn(dry, origin, dtype);
      if (zeroed) clear(dry, origin, storage, size * BYTES[dtype]);
      return storage;
    },
    borrow: (origin, _buffer, dtype) => new StandIn(dry, origin, dtype),
    prepare: (run) => real.prepare?.(run) ?? never(),
    checkAlive: (name) => real.checkAlive(name),
    dispose: ignore,
    inherit: ignore,
    submit: ignore,
    trim: ignore,
    sync: never,
    profile: never,
  };
  return dry;
}
