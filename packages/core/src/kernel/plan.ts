import type { Plan } from '../api.js';
import type { Ending } from '../backend.js';
import { disposeAll, Resource, type ResourceDevice, type Scope } from '../scope.js';

/** One constant per kind of plan. Only those who hold it can open such a plan and see its `State`. */
export interface PlanKind<State> {
  /** The function that makes these plans, for error messages. */
  readonly madeBy: string;
  /** Never set: it carries the type. */
  readonly state?: State;
}

export class PlanImpl extends Resource implements Plan {
  readonly #tensors: Scope;
  readonly #kind: PlanKind<unknown>;
  readonly #state: unknown;

  constructor(
    readonly device: ResourceDevice,
    kind: PlanKind<unknown>,
    state: unknown,
    tensors: Scope,
  ) {
    super();
    this.#kind = kind;
    this.#state = state;
    this.#tensors = tensors;
    device.provisional?.add(this);
  }

  open<State>(kind: PlanKind<State>): { state: State; tensors: Scope } | undefined {
    return kind === this.#kind ? { state: this.#state as State, tensors: this.#tensors } : undefined;
  }

  loosen(): void {
    for (const tensor of this.#tensors) tensor.loosen();
  }

  lends(value: unknown): boolean {
    return [...this.#tensors].some((tensor) => tensor.lends(value));
  }

  protected free(ending: Ending): void {
    disposeAll(this.#tensors, ending);
  }
}
