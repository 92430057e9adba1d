import type { Origin } from '../../backend.js';
import type { DType } from '../../dtype.js';
import { OpsError, type OpsErrorCode, show } from '../../errors.js';
import type { Defines, Kernel } from '../../kernel/kernel.js';
import { checkBindings } from './bindings.js';
import { compose } from './compose.js';
import { unmetNeed } from './needs.js';
import { checkParams, type Param } from './params.js';

/** One variant of a kernel: WGSL that agrees with the kernel's record, and what a launch must give it. */
export interface Shader {
  readonly kernel: Kernel;
  readonly code: string;
  readonly params: readonly Param[];
  readonly buffers: readonly { name: string; dtype: DType | undefined }[];
  /** A launch must name every buffer, even one that it leaves undefined. */
  readonly strict: boolean;
}

export interface Pipeline extends Shader {
  readonly layout: GPUBindGroupLayout;
  /** Undefined until the compiler is done with it. */
  compiled: GPUComputePipeline | undefined;
  /** Its compilation, which may yet turn out to have failed. */
  readonly origin: Origin;
}

function kernelError(code: OpsErrorCode, who: string, kernel: Kernel, problem: string): OpsError {
  return new OpsError(code, `${who}: kernel ${kernel.name}: ${problem}`);
}

/** Throws if the record disagrees with the WGSL, or the device cannot run the kernel. */
export function shaderOf(who: string, kernel: Kernel, defines: Defines, limits: GPUSupportedLimits): Shader {
  const refuse = (problem: string): never => {
    throw kernelError('option', who, kernel, problem);
  };
  const bindings = checkBindings(kernel, compose(kernel, defines), refuse);
  const { code, strict, dtypes } = bindings;
  const params = checkParams(kernel, bindings, refuse);
  const need = unmetNeed(kernel, code, limits);
  if (need) throw kernelError('unavailable', who, kernel, need);
  const buffers = Object.keys(kernel.buffers).map((name, position) => ({ name, dtype: dtypes[position] }));
  return { kernel, code, params, buffers, strict };
}

/** Throws if a launch leaves out a param or a buffer, or gives one of the wrong type. */
export function checkLaunch(
  who: string,
  { kernel, params, buffers, strict }: Shader,
  bound: readonly ({ dtype: DType } | undefined)[],
  launch: { params: Readonly<Record<string, number>>; buffers?: object },
): void {
  for (const { name, type, accepts } of params) {
    const value = launch.params?.[name];
    if (accepts(value)) continue;
    const came = value === undefined ? 'missing from the launch' : show(value);
    throw kernelError('option', who, kernel, `the param ${name} must be of type ${type}, but is ${came}`);
  }
  if (!strict) return;
  for (let position = 0; position < buffers.length; position++) {
    const { name, dtype } = buffers[position];
    const given = bound[position]?.dtype;
    if (!given && launch.buffers && !(name in launch.buffers)) {
      throw kernelError('option', who, kernel, `the buffer ${name} is missing from the launch`);
    }
    if (given && dtype && given !== dtype) {
      throw kernelError(
        'dtype',
        who,
        kernel,
        `the buffer ${name} holds ${dtype}, but its tensor is ${given}`,
      );
    }
  }
}
