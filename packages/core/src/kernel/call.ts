import type { Device, Plan, Tensor } from '../api.js';
import type { Backend, Origin, Runner, Span, Storage } from '../backend.js';
import type { CpuStorage } from '../cpu.js';
import type { DeviceImpl } from '../device.js';
import type { ArrayOf, DType } from '../dtype.js';
import { OpsError, type OpsErrorCode } from '../errors.js';
import { Options } from '../options.js';
import { disposeAll, handOver, type Scope } from '../scope.js';
import { showShape, sizeOf } from '../shape.js';
import { TensorImpl } from '../tensor.js';
import { InputChecker, type InputReader } from './inputs.js';
import { type Fault, faultError, type Kernel, type Launch } from './kernel.js';
import type { Signature } from './operate.js';
import { PlanImpl, type PlanKind } from './plan.js';

export type OptionReader = Pick<Options, keyof Options>;

/** One call of an operator. Check an input first: that is how the call learns its device. */
export interface Call<Inputs = unknown> {
  readonly inputs: InputReader<Inputs>;
  readonly options: OptionReader;
  readonly device: Device;
  /** The bytes of the largest tensor. Split scratch memory to stay within it. */
  readonly maxBytes: number;
  /** On the WebGPU backend: the bytes of workgroup memory that a kernel may use, 16,384 at least. */
  readonly workgroupBytes: number;

  /**
   * Throws the `limit` error that allocating this would, so that a call can refuse before it allocates anything.
   * `remedy` is how the user can make the work smaller.
   */
  fits(shape: readonly number[], dtype: DType, remedy?: string): void;
  /** A tensor to be written in full: on the GPU it starts with old data. Scratch, unless it is returned. */
  empty<D extends DType>(shape: readonly number[], dtype: D): Tensor<D>;
  zeros<D extends DType>(shape: readonly number[], dtype: D): Tensor<D>;
  /** A new tensor with the same elements. */
  copy<D extends DType>(tensor: Tensor<D>): Tensor<D>;
  /** A view of a tensor's first elements in another shape. It keeps all of the tensor's memory. */
  view<D extends DType>(tensor: Tensor<D>, shape: readonly number[]): Tensor<D>;
  /** Runs one iteration of a loop, and frees what it made unless that is in its result. */
  scope<Result>(iteration: () => Result): Result;
  /** A plan with public `fields` and private `state`. It owns the tensors of this call found in either. */
  plan<Fields extends object, State>(
    kind: PlanKind<State>,
    fields: Fields,
    state: State,
  ): Plan & Readonly<Fields>;

  /** On the CPU backend: a tensor's own elements. */
  array<D extends DType>(tensor: Tensor<D>): ArrayOf<D>;
  /** On the WebGPU backend: records a kernel. */
  dispatch<K extends Kernel>(kernel: K, launch: Launch<K>): void;

  /** Throws an error that names the operator. */
  fail(code: OpsErrorCode, problem: string): never;
  /** Throws what a shader's `reportFault` would have led to. */
  raise(fault: Fault, position: number): never;
}

export interface AsyncCall<Inputs = unknown> extends Call<Inputs> {
  /** Waits for a tensor, or a range of it. Rejects with this call's own faults only. */
  read<D extends DType>(tensor: Tensor<D>, range?: Partial<Span>): Promise<ArrayOf<D>>;
  /** Hands what is recorded to the GPU, so that it works while the host records more. */
  submit(): void;
  /** Gives the event loop a turn, so that an abort can reach a solver on the CPU. Rejects if the device is gone. */
  pause(): Promise<void>;
}

export class CallImpl<Inputs> implements AsyncCall<Inputs> {
  readonly inputs: InputChecker<Inputs>;
  readonly options: Options;
  readonly #origin: Origin;
  #made: Scope = new Set();
  /** In a call that waits, a view of each input, since the caller may dispose the original meanwhile. */
  readonly #held: Map<Tensor, TensorImpl> | undefined;
  readonly #startMs = performance.now();
  #borrows = false;
  #ended = false;
  /** It began inside `device.prepare`, which has since ended. */
  abandoned = false;

  constructor(signature: Signature, inputs: Inputs, options: unknown, waits: boolean) {
    this.#origin = { name: signature.name, waits };
    this.#held = waits ? new Map() : undefined;
    this.inputs = new InputChecker(signature.name, inputs, signature.inputs, (tensor, name) =>
      this.#admit(tensor, name),
    );
    this.options = new Options(signature.name, options, signature.options);
  }

  get device(): DeviceImpl {
    return (
      this.inputs.device ?? this.fail('option', 'no input has been checked, so there is no device to run on')
    );
  }

  get maxBytes(): number {
    return this.device.runtime.limit.bytes;
  }

  get workgroupBytes(): number {
    return (this.device.runtime as Backend & Runner).workgroupBytes;
  }

  fits(shape: readonly number[], dtype: DType, remedy?: string): void {
    this.device.admit(this.#origin.name, shape, dtype, remedy);
  }

  empty<D extends DType>(shape: readonly number[], dtype: D): Tensor<D> {
    return this.#allocate(shape, dtype, false);
  }

  zeros<D extends DType>(shape: readonly number[], dtype: D): Tensor<D> {
    return this.#allocate(shape, dtype, true);
  }

  copy<D extends DType>(tensor: Tensor<D>): TensorImpl<D> {
    const copy = this.#allocate(tensor.shape, tensor.dtype, false);
    const source = this.#storage(tensor);
    this.device.runtime.inherit(this.#origin, source.origin);
    copy.storage(this.#origin.name).copy(this.#origin, source, { offset: 0, length: tensor.size });
    return copy;
  }

  view<D extends DType>(tensor: Tensor<D>, shape: readonly number[]): Tensor<D> {
    const size = sizeOf(this.#origin.name, shape);
    if (size > tensor.size) this.fail('shape', `${showShape(tensor.shape)} has no view ${showShape(shape)}`);
    const view = new TensorImpl(this.device, this.#storage(tensor), shape, size, tensor.dtype);
    if (this.#held?.has(tensor)) this.#held.set(view, view);
    return view.moveTo(this.#made);
  }

  scope<Result>(iteration: () => Result): Result {
    const outer = this.#made;
    const inner: Scope = new Set();
    this.#made = inner;
    try {
      const result = iteration();
      handOver(result, inner, outer);
      return result;
    } finally {
      this.#made = outer;
      disposeAll(inner);
    }
  }

  plan<Fields extends object, State>(
    kind: PlanKind<State>,
    fields: Fields,
    state: State,
  ): Plan & Readonly<Fields> {
    const tensors: Scope = new Set();
    handOver([fields, state], this.#made, tensors);
    const plan = Object.assign(new PlanImpl(this.device, kind, state, tensors).moveTo(this.#made), fields);
    Object.freeze(plan);
    return plan;
  }

  array<D extends DType>(tensor: Tensor<D>): ArrayOf<D> {
    if (this.device.backend !== 'cpu') this.fail('device', 'only the CPU backend has arrays');
    return (this.#storage(tensor) as CpuStorage).array as ArrayOf<D>;
  }

  dispatch<K extends Kernel>(kernel: K, launch: Launch<K>): void {
    if (this.device.backend !== 'webgpu') this.fail('device', 'only the WebGPU backend runs kernels');
    if (!(launch.workgroups >= 0 && launch.workgroups < Infinity))
      this.fail('option', `kernel ${kernel.name} cannot run ${launch.workgroups} workgroups`);
    const storages = Object.keys(kernel.buffers).map((name) => {
      const tensor = launch.buffers[name];
      return tensor && this.#storage(tensor, name);
    });
    (this.device.runtime as Backend & Runner).dispatch(this.#origin, kernel, storages, launch);
  }

  async read<D extends DType>(tensor: Tensor<D>, range?: Partial<Span>): Promise<ArrayOf<D>> {
    const span = (tensor as TensorImpl<D>).span(this.#origin.name, range);
    return this.#storage(tensor).read(this.#origin.name, span, false) as Promise<ArrayOf<D>>;
  }

  async pause(): Promise<void> {
    await new Promise((resolve) => setTimeout(resolve));
    this.checkAlive();
  }

  checkAlive(): void {
    if (this.abandoned) this.fail('disposed', 'the call has ended');
    this.inputs.device?.runtime.checkAlive(this.#origin.name);
  }

  fail(code: OpsErrorCode, problem: string): never {
    throw new OpsError(code, `${this.#origin.name}: ${problem}`);
  }

  raise(fault: Fault, position: number): never {
    throw faultError(this.#origin.name, fault, position);
  }

  /** Goes on with a copy of any input in `storage`, which the caller is about to overwrite. */
  preserve(storage: Storage): void {
    for (const [input, view] of this.#held ?? []) {
      if (!view.disposed && view.storage(this.#origin.name) === storage)
        this.#held?.set(input, this.copy(view));
    }
  }

  abandon(): void {
    this.abandoned = true;
    this.#ended = true;
  }

  /** Submits what has been recorded, unless an open scope may share the submit. */
  submit(): void {
    this.inputs.device?.submit(this.#borrows || this.#held !== undefined);
  }

  /** Hands the result to the caller and frees everything else. */
  end(result: unknown): void {
    this.#ended = true;
    if (this.#held) this.inputs.device?.waiting.delete(this);
    handOver(result, this.#made, this.#held ? undefined : this.inputs.device?.openScope);
    this.submit();
    disposeAll(this.#made);
    this.inputs.device?.runtime.called?.(this.#origin.name, this.#startMs);
  }

  #allocate<D extends DType>(shape: readonly number[], dtype: D, zeroed: boolean): TensorImpl<D> {
    // One branch of an async body may still be running after another has failed.
    if (this.#ended) this.fail('disposed', 'the call has ended');
    return this.device.allocate(this.#origin, shape, dtype, zeroed).moveTo(this.#made);
  }

  #admit(tensor: TensorImpl, name: string): void {
    const storage = tensor.use(this.#origin.name, name);
    this.device.runtime.inherit(this.#origin, storage.origin);
    this.#borrows ||= storage.borrowed;
    if (!this.#held || this.#held.has(tensor)) return;
    // Whoever else holds the buffer may overwrite it as soon as the call has returned, so the call takes a copy.
    const held = storage.shared
      ? this.copy(tensor)
      : new TensorImpl(this.device, storage, tensor.shape, tensor.size, tensor.dtype).moveTo(this.#made);
    this.#held.set(tensor, held);
    this.device.waiting.add(this);
  }

  #storage(tensor: Tensor, name = 'a tensor'): Storage {
    if (!(tensor instanceof TensorImpl) || tensor.device !== this.device) {
      return this.fail('device', `${name} is not a tensor of this call's device`);
    }
    return (this.#held?.get(tensor) ?? tensor).storage(this.#origin.name, name);
  }
}
