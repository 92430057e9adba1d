import { OpsError, show } from './errors.js';

/** Every index fits an int32, on either backend. */
export const MAX_ELEMENTS = 2 ** 31 - 1;

export function showShape(shape: readonly (number | string)[]): string {
  return `[${shape.join(', ')}]`;
}

export function isLength(value: unknown): value is number {
  return Number.isInteger(value) && (value as number) >= 0;
}

/** The number of elements of a shape, which is checked on the way. */
export function sizeOf(who: string, shape: readonly number[]): number {
  if (!Array.isArray(shape) || shape.findIndex((length) => !isLength(length)) >= 0) {
    throw new OpsError(
      'shape',
      `${who}: shape must be an array of integers from 0 up, but is ${show(shape)}`,
    );
  }
  return shape.includes(0) ? 0 : shape.reduce((size, length) => size * length, 1);
}
