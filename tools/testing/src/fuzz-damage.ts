import fc from 'fast-check';

type Edit = (file: string) => string;

const EXTREME_NUMBERS = '0 -0 -1 0.5 2147483648 4294967296 9007199254740993 3e38 1.7e308 1e999 5e-324 NaN';
const NUMBER = /-?\b\d[\d.]*(e[+-]?\d+)?/g;
const LONGEST_REPEAT = 200_000;

const places = fc.nat(2 ** 20);
const junk = fc.string({ unit: fc.nat(255).map((code) => String.fromCharCode(code)), maxLength: 40 });

/** Replaces up to `length` characters at some place. */
function splicing(place: number, length: number, replace: (old: string) => string): Edit {
  return (file) => {
    const start = place % (file.length + 1);
    return file.slice(0, start) + replace(file.slice(start, start + length)) + file.slice(start + length);
  };
}

function renumbering(place: number, number: string): Edit {
  return (file) => {
    const numbers = [...file.matchAll(NUMBER)];
    const old = numbers[place % numbers.length];
    return old ? splicing(old.index, old[0].length, () => number)(file) : file;
  };
}

/**
 * A valid file after a few cuts, repeats, extreme numbers, random bytes and `tokens` of its format; or nothing but
 * random bytes. A character stands for a byte.
 */
export function damaged(file: string, tokens: readonly string[] = []): fc.Arbitrary<string> {
  const insertions = fc.oneof(junk, fc.constantFrom('', ...tokens));
  const edits = fc.oneof(
    places.map((place) => splicing(place, Infinity, () => '')),
    fc
      .tuple(places, fc.nat(4), insertions)
      .map(([place, length, text]) => splicing(place, length, () => text)),
    fc.tuple(places, fc.nat(255)).map(([place, code]) => splicing(place, 1, () => String.fromCharCode(code))),
    fc
      .tuple(places, fc.constantFrom(1, 2, 7, 60), fc.constantFrom(120, 1000, LONGEST_REPEAT))
      .map(([place, length, total]) => splicing(place, length, (old) => old.repeat(total / length))),
    {
      weight: 2,
      arbitrary: fc
        .tuple(places, fc.constantFrom(...EXTREME_NUMBERS.split(' '), ...tokens))
        .map(([place, number]) => renumbering(place, number)),
    },
  );
  const edited = fc
    .array(edits, { minLength: 1, maxLength: 3 })
    .map((all) => all.reduce((text: string, edit) => edit(text), file));
  return fc.oneof({ weight: 20, arbitrary: edited }, junk);
}
