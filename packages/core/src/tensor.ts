import type { Tensor } from './api.js';
import type { Ending, Lease, Origin, Span, Storage } from './backend.js';
import type { DeviceImpl } from './device.js';
import { type ArrayOf, checkTarget, convert, type DType, type HostData } from './dtype.js';
import { OpsError } from './errors.js';
import { Options } from './options.js';
import { Resource } from './scope.js';
import { inferLength, showShape, sizeOf } from './shape.js';

export class TensorImpl<D extends DType = DType> extends Resource implements Tensor<D> {
  readonly shape: readonly number[];
  readonly #device: DeviceImpl;
  readonly #lease: Lease;
  /** A disposed tensor lets go of it, so that a reference to the tensor does not pin its elements. */
  #storage: Storage | undefined;
  #watched = false;

  constructor(
    device: DeviceImpl,
    storage: Storage,
    shape: readonly number[],
    readonly size: number,
    readonly dtype: D,
  ) {
    super();
    this.shape = Object.freeze([...shape]);
    this.#device = device;
    this.#storage = storage;
    this.#lease = storage.lease;
    device.tracker.track(storage.lease);
    device.provisional?.add(this);
  }

  get device(): DeviceImpl {
    return this.#device;
  }

  get buffer(): GPUBuffer {
    const storage = this.use('tensor.buffer');
    // Whoever takes the buffer may write to it.
    this.#device.preserve(storage);
    return storage.expose();
  }

  async read(options?: Partial<Span> & { into?: ArrayOf<D> }): Promise<ArrayOf<D>> {
    const name = 'tensor.read';
    const storage = this.storage(name);
    const span = this.span(name, options, ['into']);
    const into = options?.into;
    if (into !== undefined) checkTarget(name, into, this.dtype, span.length);
    return storage.read(name, span, true, into) as Promise<ArrayOf<D>>;
  }

  write(data: HostData | Tensor<D>, range?: { offset?: number }): void {
    const origin: Origin = { name: 'tensor.write' };
    const { name } = origin;
    const offset = new Options(name, range, ['offset']).integer('offset', { min: 0, fallback: 0 });
    const target = this.storage(name);
    const source =
      data instanceof TensorImpl ? this.#peer(name, data) : convert(name, data as HostData, this.dtype);
    const span = this.span(name, {
      offset,
      length: source instanceof TensorImpl ? source.size : source.length,
    });
    const { runtime } = this.#device;
    this.#device.preserve(target);

    // Only replacing every element clears the mark that a failed call left.
    if (span.length < this.size) runtime.inherit(origin, this.use(name).origin);
    if (source instanceof TensorImpl) {
      const from = source.use(name, 'data');
      runtime.inherit(origin, from.origin);
      if (from !== target) target.copy(origin, from, span);
      this.#device.submit(target.borrowed || from.borrowed);
    } else {
      target.write(origin, source, offset);
      this.#device.submit(target.borrowed);
    }
    target.origin = origin;
  }

  reshape(given: readonly number[]): TensorImpl<D> {
    const name = 'tensor.reshape';
    const shape = inferLength(name, given, this.size);
    const size = sizeOf(name, shape);
    if (size !== this.size) {
      const shapes = `${showShape(shape)} has ${size} elements, but the tensor, ${showShape(this.shape)},`;
      throw new OpsError('shape', `${name}: shape ${shapes} has ${this.size}`);
    }
    return new TensorImpl(this.#device, this.storage(name), shape, size, this.dtype).moveTo(
      this.#device.openScope,
    );
  }

  /** The storage, if the tensor and its device are still there. */
  storage(who: string, argument = 'the tensor'): Storage {
    this.#device.runtime.checkAlive(who);
    if (!this.#storage) throw new OpsError('disposed', `${who}: ${argument} is disposed`);
    return this.#device.dryRun?.standIn(this.#storage) ?? this.#storage;
  }

  /** The storage, if it is also not known to hold the result of a failed call. */
  use(who: string, argument?: string): Storage {
    const storage = this.storage(who, argument);
    if (storage.origin.error) throw storage.origin.error;
    return storage;
  }

  /** A range of elements, checked. By default it runs to the end. */
  span(who: string, range: Partial<Span> | undefined, others: readonly string[] = []): Span {
    const options = new Options(who, range, ['offset', 'length', ...others]);
    const offset = options.integer('offset', { min: 0, fallback: 0 });
    const length = options.integer('length', { min: 0, fallback: Math.max(0, this.size - offset) });
    if (offset + length <= this.size) return { offset, length };
    throw new OpsError(
      'shape',
      `${who}: ${length} elements from offset ${offset} do not fit in a tensor of ${this.size}`,
    );
  }

  loosen(): void {
    if (!this.#watched) this.#device.tracker.watch(this, this.#lease);
    this.#watched = true;
  }

  lends(value: unknown): boolean {
    return this.#storage?.lends(value) ?? false;
  }

  protected free(ending: Ending): void {
    if (this.#watched) this.#device.tracker.unwatch(this);
    this.#storage = undefined;
    this.#device.tracker.untrack(this.#lease, ending);
  }

  #peer(who: string, data: TensorImpl): TensorImpl {
    if (data.device !== this.#device) throw new OpsError('device', `${who}: data is on another device`);
    if (data.dtype === this.dtype) return data;
    throw new OpsError('dtype', `${who}: data is ${data.dtype}, but the tensor is ${this.dtype}`);
  }
}
