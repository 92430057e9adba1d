import fc from 'fast-check';

/** For a longer pass, OPS_RUNS multiplies every property's runs, and OPS_SEED draws other inputs. */
const RUNS = Number(process.env.OPS_RUNS ?? 1);
const SEED = Number(process.env.OPS_SEED ?? 1);

const PRIMES = [2, 3, 7, 13];

/** The lengths at which kernels go wrong: 0, 1, primes, and each of `widths` with its two neighbours. */
export function lengths(widths: readonly number[], min = 0): fc.Arbitrary<number> {
  const all = [0, 1, ...PRIMES, ...widths.flatMap((width) => [width - 1, width, width + 1])];
  return fc.constantFrom(...[...new Set(all)].filter((length) => length >= min).sort((a, b) => a - b));
}

/** For a `Random`, so that a failing input is a few numbers rather than its tensors. */
export const seeds: fc.Arbitrary<number> = fc.noShrink(fc.nat());

/** An object for each way to pick one value from every list. */
export function combinations(choices: Record<string, readonly unknown[]>): object[] {
  return Object.entries(choices).reduce(
    (all: object[], [name, values]) =>
      all.flatMap((one) => values.map((value) => ({ ...one, [name]: value }))),
    [{}],
  );
}

/** All but the empty one, each in the order of `items`. */
export function subsets<Item>(items: readonly Item[]): Item[][] {
  return Array.from({ length: 2 ** items.length - 1 }, (_, k) => items.filter((_, i) => ((k + 1) >> i) & 1));
}

/** Checks a property on `examples`, and then on `runs` seeded draws. A failure prints the smallest input found. */
export function forAll<Value>(
  values: fc.Arbitrary<Value>,
  { runs, examples = [] }: { runs: number; examples?: readonly Value[] },
  check: (value: Value) => unknown,
): Promise<void> {
  const property = fc.asyncProperty(values, async (value) => void (await check(value)));
  return fc.assert(property, {
    seed: SEED,
    numRuns: examples.length + Math.ceil(runs * RUNS),
    examples: examples.map((example): [Value] => [example]),
    unbiased: true,
    includeErrorInReport: true,
  });
}
