// One recorded case. Nothing here needs Node or vitest, so it runs in a browser too.
import type { Device } from '@ops/core';
import { readSafetensors } from '@ops/core/safetensors';
import { assertClose, assertSameBits, fail, stepsOf } from './compare.js';
import { type HostTensors, type Operator, run } from './host.js';

/** How to run a package's cases. Each package has one, in `test/suite.ts`. */
export interface Suite {
  /** By the name that a case gives as its `op`. */
  operators: Readonly<Record<string, Operator>>;
  /** The cases that would take minutes on a software adapter. */
  costly?: readonly string[];
  /** Further options, with each of which all the cases of an operator must pass. */
  variants?: Readonly<Record<string, readonly object[]>>;
}

/** Recorded inputs and outputs: tensors `in.*` and `out.*`, and the rest in the file's metadata. */
export interface Case {
  op: string;
  options: object;
  tolerance: number;
  /** For each output less the input of the same name. */
  stepTolerance?: number;
  /** What a solver must report. */
  failedIteration?: number;
  inputs: HostTensors;
  outputs: HostTensors;
}

export function parseCase(bytes: Uint8Array, variant: object = {}): Case {
  const { tensors, metadata } = readSafetensors(bytes);
  const under = (prefix: string): HostTensors =>
    Object.fromEntries(
      Object.entries(tensors as HostTensors)
        .filter(([name]) => name.startsWith(prefix))
        .map(([name, tensor]) => [name.slice(prefix.length), tensor]),
    );
  const optional = (key: string): number | undefined => (key in metadata ? Number(metadata[key]) : undefined);
  return {
    op: metadata.op,
    options: { ...JSON.parse(metadata.options), ...variant },
    tolerance: Number(metadata.tolerance),
    stepTolerance: optional('stepTolerance'),
    failedIteration: optional('failedIteration'),
    inputs: under('in.'),
    outputs: under('out.'),
  };
}

/** Throws unless a case matches its record, leaks nothing, and gives the same bits if it `repeats`. */
export async function checkCase(device: Device, suite: Suite, recorded: Case, repeats = true): Promise<void> {
  const { op, options, tolerance, stepTolerance, failedIteration, inputs, outputs } = recorded;
  const operator: Operator = async (...args) => {
    const result = await suite.operators[op](...args);
    const reported = (result as Pick<Case, 'failedIteration'>).failedIteration;
    if (reported !== failedIteration) fail(`failedIteration is ${reported}, not ${failedIteration}`);
    return result;
  };
  const first = await run(device, operator, inputs, options);
  assertClose(first, outputs, tolerance);
  if (stepTolerance !== undefined)
    assertClose(stepsOf(first, inputs), stepsOf(outputs, inputs), stepTolerance);
  if (repeats) assertSameBits(first, await run(device, operator, inputs, options));
  const { tensors, liveBytes } = device.memory();
  if (tensors + liveBytes > 0) fail(`${tensors} tensors of ${liveBytes} bytes have leaked`);
}
