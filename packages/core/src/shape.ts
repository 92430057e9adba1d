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
  if (!Array.isArray(shape)) refuse(who, shape);
  let size = 1;
  for (const length of shape) {
    if (!isLength(length)) refuse(who, shape);
    // Not a plain product, in which an overflow to Infinity times 0 would be NaN.
    size = length === 0 ? 0 : size * length;
  }
  return size;
}

function refuse(who: string, shape: unknown): never {
  throw new OpsError('shape', `${who}: shape must be an array of integers from 0 up, but is ${show(shape)}`);
}
