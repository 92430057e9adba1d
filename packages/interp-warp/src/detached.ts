import { OpsError } from '@ops/core';

/** Refuses a buffer, or a view of one, that has been transferred. Anything else passes. */
export function checkAttached(who: string, name: string, value: unknown): void {
  const buffer = ArrayBuffer.isView(value) ? value.buffer : value;
  if (Object.prototype.toString.call(buffer) !== '[object ArrayBuffer]') return;
  try {
    // Node 20 has no `detached`, but nothing can view a detached buffer.
    new DataView(buffer as ArrayBuffer);
  } catch {
    throw new OpsError('value', `${who}: ${name} is detached; copy it before its buffer is transferred`);
  }
}
