export type OpsErrorCode =
  | 'shape'
  | 'dtype'
  | 'option'
  | 'index'
  | 'value'
  | 'device'
  | 'disposed'
  | 'limit'
  | 'out-of-memory'
  | 'device-lost'
  | 'unavailable'
  | 'format';

/** Every error of the @ops packages. Branch on `code`; the message is for people. */
export class OpsError extends Error {
  override readonly name = 'OpsError';
  readonly code: OpsErrorCode;

  constructor(code: OpsErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

const LONGEST_SHOWN_LIST = 8;

/** A short rendering of whatever a caller passed, for an error message. */
export function show(value: unknown, nested = false): string {
  if (typeof value === 'string') return `'${value}'`;
  if (typeof value === 'bigint') return `${value}n (a BigInt)`;
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || value === null) return String(value);
  if (!Array.isArray(value))
    return `an object (${Object.getPrototypeOf(value)?.constructor?.name ?? 'Object'})`;
  if (nested || value.length > LONGEST_SHOWN_LIST) return `an array of ${value.length}`;
  return `[${value.map((item) => show(item, true)).join(', ')}]`;
}
