import type { DeviceImpl } from '../device.js';
import type { DType } from '../dtype.js';
import { OpsError, type OpsErrorCode, show } from '../errors.js';
import { checkNames } from '../options.js';
import type { Resource } from '../scope.js';
import { showShape } from '../shape.js';
import { TensorImpl } from '../tensor.js';
import { PlanImpl, type PlanKind } from './plan.js';

/** A fixed length, or a name. Within a call, axes of one name must have one length. */
export type Axis = number | string;

/** Reads a call's inputs. Each method returns a checked input or throws an error that names it. */
export interface InputReader<Inputs> {
  has(name: keyof Inputs & string): boolean;
  /** The number of axes of a tensor that may come with one of several. */
  rank(name: keyof Inputs & string): number;
  /** A float32 or float64 tensor. All the float inputs of a call must have one dtype. */
  float<Name extends keyof Inputs & string>(name: Name, shape: readonly Axis[]): NonNullable<Inputs[Name]>;
  /** Like `float`, but float16 may stand for float32. All such inputs of a call must have one dtype. */
  floatOrHalf<Name extends keyof Inputs & string>(
    name: Name,
    shape: readonly Axis[],
  ): NonNullable<Inputs[Name]>;
  /** An int32 tensor. */
  int<Name extends keyof Inputs & string>(name: Name, shape: readonly Axis[]): NonNullable<Inputs[Name]>;
  /** The state that a plan of this kind was made with. The inputs that it `replaces` must be left out. */
  plan<State>(name: keyof Inputs & string, kind: PlanKind<State>, replaces?: readonly string[]): State;
}

/** Told of each tensor that has passed its checks. */
type Admit = (tensor: TensorImpl, name: string) => void;

export class InputChecker<Inputs> implements InputReader<Inputs> {
  /** That of the first input, which all others must share. */
  device: DeviceImpl | undefined;
  readonly #who: string;
  readonly #given: Readonly<Record<string, unknown>>;
  readonly #admit: Admit;
  readonly #axes = new Map<string, { length: number; input: string }>();
  #firstInput = '';
  /** The first input to fix the dtype of the arithmetic, and that of the storage. */
  readonly #first: Partial<Record<'computed' | 'stored', { dtype: DType; came: string }>> = {};

  constructor(who: string, given: Inputs, known: readonly string[], admit: Admit) {
    this.#who = who;
    this.#given = checkNames(who, 'input', given, known);
    this.#admit = admit;
  }

  has(name: string): boolean {
    return this.#given[name] !== undefined;
  }

  rank(name: string): number {
    return this.#tensor(name).shape.length;
  }

  float<Checked>(name: string, shape: readonly Axis[]): Checked {
    const tensor = this.#tensor(name);
    this.#compute(name, tensor, tensor.dtype, 'float32');
    return this.#shaped(name, tensor, shape) as Checked;
  }

  floatOrHalf<Checked>(name: string, shape: readonly Axis[]): Checked {
    const tensor = this.#tensor(name);
    this.#compute(name, tensor, tensor.dtype === 'float16' ? 'float32' : tensor.dtype, 'float32 or float16');
    this.#agree('stored', name, tensor, tensor.dtype);
    return this.#shaped(name, tensor, shape) as Checked;
  }

  int<Checked>(name: string, shape: readonly Axis[]): Checked {
    const tensor = this.#tensor(name);
    if (tensor.dtype !== 'int32') this.#refuse('dtype', `${name} must be int32, but is ${tensor.dtype}`);
    return this.#shaped(name, tensor, shape) as Checked;
  }

  plan<State>(name: string, kind: PlanKind<State>, replaces: readonly string[] = []): State {
    const plan = this.#given[name];
    const opened = plan instanceof PlanImpl ? plan.open(kind) : undefined;
    if (!opened) return this.#refuseKind(name, `a plan from ${kind.madeBy}`);
    this.#join(name, plan as PlanImpl);
    for (const tensor of opened.tensors) this.#admit(tensor as TensorImpl, name);
    const extra = replaces.find((input) => this.has(input));
    if (extra) this.#refuse('option', `input ${extra} must be left out beside a plan, which has its own`);
    return opened.state;
  }

  #tensor(name: string): TensorImpl {
    const tensor = this.#given[name];
    if (!(tensor instanceof TensorImpl)) return this.#refuseKind(name, 'a tensor');
    this.#join(name, tensor);
    return tensor;
  }

  #compute(name: string, tensor: TensorImpl, dtype: DType, expected: string): void {
    if (dtype !== 'float32' && dtype !== 'float64') {
      this.#refuse('dtype', `${name} must be ${expected} (or float64, on the CPU), but is ${tensor.dtype}`);
    }
    this.#agree('computed', name, tensor, dtype);
  }

  #agree(role: 'computed' | 'stored', name: string, tensor: TensorImpl, dtype: DType): void {
    const came = `${name} is ${tensor.dtype}`;
    this.#first[role] ??= { dtype, came };
    if (this.#first[role].dtype !== dtype) this.#refuse('dtype', `${came}, but ${this.#first[role].came}`);
  }

  #join(name: string, resource: Resource): void {
    if (!this.device) {
      this.device = resource.device as DeviceImpl;
      this.#firstInput = name;
      this.device.runtime.checkAlive(this.#who);
    }
    if (resource.device !== this.device) {
      this.#refuse('device', `${name} is on another device than ${this.#firstInput}`);
    }
    if (resource.disposed) this.#refuse('disposed', `${name} is disposed`);
  }

  #shaped(name: string, tensor: TensorImpl, shape: readonly Axis[]): TensorImpl {
    const refuse = (detail = ''): never =>
      this.#refuse(
        'shape',
        `${name} must have shape ${showShape(shape)}${detail}, but has ${showShape(tensor.shape)}`,
      );
    if (tensor.shape.length !== shape.length) refuse();
    for (let position = 0; position < shape.length; position++) {
      const axis = shape[position];
      const length = tensor.shape[position];
      if (typeof axis === 'number') {
        if (length !== axis) refuse();
        continue;
      }
      const bound = this.#axes.get(axis);
      if (!bound) this.#axes.set(axis, { length, input: name });
      else if (length !== bound.length) refuse(` with ${axis} = ${bound.length} as in ${bound.input}`);
    }
    this.#admit(tensor, name);
    return tensor;
  }

  #refuseKind(name: string, expected: string): never {
    const came = this.has(name) ? show(this.#given[name]) : 'missing';
    return this.#refuse('option', `input ${name} must be ${expected}, but is ${came}`);
  }

  #refuse(code: OpsErrorCode, problem: string): never {
    throw new OpsError(code, `${this.#who}: ${problem}`);
  }
}
