import type { Tensor } from '../api.js';
import { OpsError } from '../errors.js';

/**
 * A compute shader with one entry point, as plain data: write it `as const satisfies Kernel`.
 * All its bindings are in group 0. The core adds `Group`, for the entry point to take, and `groupIndex(group)`.
 */
export interface Kernel {
  readonly name: string;
  /** Pieces of WGSL, joined in order. */
  readonly source: readonly string[];
  /** The members of the uniform struct at binding 0, in the struct's order. At most 64. */
  readonly params: Readonly<Record<string, 'u32' | 'i32' | 'f32'>>;
  /** The storage buffers at bindings 1, 2, …, in that order. */
  readonly buffers: Readonly<Record<string, 'read' | 'write'>>;
  /** Adds `reportFault(kind, position)` to the source, at the cost of one storage binding. */
  readonly reportsFaults?: boolean;
}

/**
 * A number becomes a u32 `const`, and numbers an array of them; a boolean becomes a bool `const`, and a string a
 * type `alias`. An alias of f16 enables it.
 */
export type Defines = Readonly<Record<string, number | readonly number[] | boolean | string>>;

export interface Launch<K extends Kernel> {
  /** Any number: past 65,535 the grid is folded, and the shader must ignore the few extra workgroups. */
  workgroups: number;
  /** `undefined` stands for a buffer that this variant never touches. */
  buffers: { [Name in keyof K['buffers']]: Tensor | undefined };
  params: { [Name in keyof K['params']]: number };
  /** Each distinct set is compiled once, so keep sizes in `params`. */
  defines?: Defines;
  /** What each `kind` of `reportFault` means. At most 64. */
  faults?: readonly Fault[];
}

/** Bad contents of an input, which a shader finds or a CPU reference throws. */
export interface Fault {
  readonly code: 'index' | 'value' | 'shape';
  describe(position: number): string;
}

export function faultError(who: string, fault: Fault, position: number): OpsError {
  return new OpsError(fault.code, `${who}: ${fault.describe(position)}`);
}
