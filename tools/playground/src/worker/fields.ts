/** The numbers in a text field, which must pass `accept`. An empty field has none. */
export function numbersIn(
  text: string,
  expected: string,
  accept: (values: number[]) => boolean,
): number[] | undefined {
  if (!text) return undefined;
  const values = text.split(/[\s,x×]+/).map(Number);
  if (values.every(Number.isFinite) && accept(values)) return values;
  throw new Error(`“${text}” must be ${expected}.`);
}

export const integerIn = (text: string, least: number): number | undefined =>
  numbersIn(
    text,
    `an integer, ${least} or more`,
    ([value, ...rest]) => rest.length === 0 && Number.isInteger(value) && value >= least,
  )?.[0];
