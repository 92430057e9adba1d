import { OpsError } from '@ops/core';

export interface Line {
  /** Lines count from 1, as in an editor. */
  number: number;
  fields: string[];
}

const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

export const isDecimal = (field: string): boolean => DECIMAL.test(field);

export const fitsFloat32 = (value: number): boolean => Number.isFinite(Math.fround(value));

export function refuse(problem: string): never {
  throw new OpsError('format', `readKittiBoxes: ${problem}`);
}

/** Splits a text into lines of fields, and skips blank lines and `#` comments. */
export function linesOf(name: string, text: string, separator: RegExp): Line[] {
  if (typeof text !== 'string') refuse(`${name} must be a string, but is of type ${typeof text}`);
  return text.split(/\r\n?|\n/).flatMap((line, index) => {
    const fields = line.trim().split(separator);
    return fields[0] === '' || fields[0].startsWith('#') ? [] : { number: index + 1, fields };
  });
}

export function numbersOf(where: string, fields: readonly string[]): number[] {
  return fields.map((field) =>
    isDecimal(field) && fitsFloat32(Number(field))
      ? Number(field)
      : refuse(`${where} has '${field.slice(0, 40)}' where a number belongs`),
  );
}
