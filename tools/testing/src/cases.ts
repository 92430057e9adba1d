import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readSafetensors } from '@ops/core/safetensors';
import { describe, expect, it } from 'vitest';
import { assertClose, assertSameBits, stepsOf } from './compare.js';
import { dataFolder, dataPath, hasData } from './data.js';
import { onEachDevice } from './devices.js';
import { type HostTensors, type Operator, run } from './host.js';

/** Recorded inputs and outputs: tensors `in.*` and `out.*`, and the rest in the file's metadata. */
interface Case {
  name: string;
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

function readCase(path: string): Case {
  const { tensors, metadata } = readSafetensors(readFileSync(path));
  const under = (prefix: string): HostTensors =>
    Object.fromEntries(
      Object.entries(tensors as HostTensors)
        .filter(([name]) => name.startsWith(prefix))
        .map(([name, tensor]) => [name.slice(prefix.length), tensor]),
    );
  const optional = (key: string): number | undefined => (key in metadata ? Number(metadata[key]) : undefined);
  return {
    name: basename(path, '.safetensors'),
    op: metadata.op,
    options: JSON.parse(metadata.options),
    tolerance: Number(metadata.tolerance),
    stepTolerance: optional('stepTolerance'),
    failedIteration: optional('failedIteration'),
    inputs: under('in.'),
    outputs: under('out.'),
  };
}

function readCases(folder: string): Case[] {
  return readdirSync(folder).map((file) => readCase(join(folder, file)));
}

/** The case once for each set of options that its operator has as variants. */
function vary(recorded: Case, variants: readonly object[] | undefined): Case[] {
  if (!variants) return [recorded];
  return variants.map((variant) => ({
    ...recorded,
    name: `${recorded.name} (${Object.values(variant).join(', ')})`,
    options: { ...recorded.options, ...variant },
  }));
}

/**
 * Runs a package's cases on every device: those in its `test/cases`, and those derived from real data if that
 * is at hand. Each must match its record, give the same bits a second time, and leak nothing. Those that are
 * `costly` would take minutes on a software adapter, and are skipped there by name; the CPU runs them once.
 * An operator's `variants` are further options, with each of which all its cases must pass.
 */
export function testCases(
  name: string,
  folder: URL,
  operators: Readonly<Record<string, Operator>>,
  costly: readonly string[] = [],
  variants: Readonly<Record<string, readonly object[]>> = {},
): void {
  const own = readCases(fileURLToPath(folder));
  const derivedFolder = dataPath(name, 'cases');
  const derived = existsSync(derivedFolder)
    ? readCases(derivedFolder).filter(({ op }) => op in operators)
    : [];
  if (!hasData) console.warn(`There is no real data in ${dataFolder}, so only generated input is tested.`);

  const cases = [...own, ...derived].flatMap((recorded) => vary(recorded, variants[recorded.op]));

  describe('cases', () => {
    it('cover exactly the operators', () => {
      expect(new Set(own.map(({ op }) => op))).toEqual(new Set(Object.keys(operators)));
    });
    onEachDevice((device) => {
      for (const { name, op, options, tolerance, stepTolerance, failedIteration, inputs, outputs } of cases) {
        it(name, async ({ skip }) => {
          const isCostly = costly.includes(name);
          if (isCostly && device().gpuDevice?.adapterInfo.isFallbackAdapter) {
            console.warn(`${name} is too slow for a software adapter: run the tests on a GPU to include it.`);
            skip();
          }
          let reported: number | undefined;
          const operator: Operator = async (...args) => {
            const result = await operators[op](...args);
            reported = (result as Pick<Case, 'failedIteration'>).failedIteration;
            return result;
          };
          const first = await run(device(), operator, inputs, options);
          expect(reported, 'failedIteration').toBe(failedIteration);
          assertClose(first, outputs, tolerance);
          if (stepTolerance !== undefined)
            assertClose(stepsOf(first, inputs), stepsOf(outputs, inputs), stepTolerance);
          if (!isCostly || device().gpuDevice)
            assertSameBits(first, await run(device(), operators[op], inputs, options));
          expect(device().memory()).toMatchObject({ tensors: 0, liveBytes: 0 });
        });
      }
    });
  });
}
