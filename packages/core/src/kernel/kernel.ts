import type { Tensor } from '../api.js';
import { OpsError } from '../errors.js';

/**
 * A compute shader with one entry point, as plain data: write it `as const satisfies Kernel`.
 * The core checks it against its WGSL, and adds `Group`, for the entry point to take, and `groupIndex(group)`.
 */
export interface Kernel {
  readonly name: string;
  /** Pieces of WGSL, joined in order. */
  readonly source: readonly string[];
  /** The members of the uniform struct, in the struct's order. At most 64. */
  readonly params: Readonly<Record<string, 'u32' | 'i32' | 'f32'>>;
  /** The storage buffers, by their names in the WGSL. Their order matters only if the WGSL numbers them itself. */
  readonly buffers: Readonly<Record<string, 'read' | 'write'>>;
  /** Defines that every launch shares, such as a tile's size that the host needs too. */
  readonly constants?: Defines;
  /** Adds `reportFault(kind, position)` to the source, at the cost of one storage binding. */
  readonly reportsFaults?: boolean;
}

/**
 * A number becomes a `const`, of type u32 if it fits one, and numbers an array of u32. A boolean becomes a bool
 * `const`, and a string a type `alias`. An alias of f16 enables it.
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
  /**
   * About how much it does, so that a submit can end before it grows long. By default it moves all the `bytes` of its
   * buffers once, and its `flops` take no longer than that.
   */
  work?: { bytes?: number; flops?: number };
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
