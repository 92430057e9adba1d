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
    // In a plain product, an overflow to Infinity times 0 would be NaN.
    size = length === 0 ? 0 : size * length;
  }
  return size;
}

/** The shape with its -1, if it has one, replaced by the length that gives it `size` elements. */
export function inferLength(who: string, shape: readonly number[], size: number): readonly number[] {
  const axis = Array.isArray(shape) ? shape.indexOf(-1) : -1;
  if (axis < 0) return shape;
  const fail = (problem: string): never => {
    throw new OpsError('shape', `${who}: shape ${show(shape)} ${problem}`);
  };
  if (shape.lastIndexOf(-1) > axis) fail('may have only one -1');
  const rest = sizeOf(who, shape.with(axis, 1));
  if (!Number.isInteger(size / rest)) fail(`has no one length in place of -1 that gives ${size} elements`);
  return shape.with(axis, size / rest);
}

function refuse(who: string, shape: unknown): never {
  throw new OpsError('shape', `${who}: shape must be an array of integers from 0 up, but is ${show(shape)}`);
}
