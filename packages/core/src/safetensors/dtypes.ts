import type { HostData } from '../dtype.js';

export type SafetensorsData = Exclude<HostData, readonly number[] | Uint8ClampedArray>;

export type SafetensorsDType =
  | 'F64'
  | 'F32'
  | 'F16'
  | 'BF16'
  | 'F8_E4M3'
  | 'F8_E5M2'
  | 'I64'
  | 'U64'
  | 'I32'
  | 'U32'
  | 'I16'
  | 'U16'
  | 'I8'
  | 'U8'
  | 'BOOL';

/** A float format that JavaScript has no array for. Its tensors are handed over as Float32Array. */
export interface NarrowFloat {
  exponentBits: number;
  mantissaBits: number;
  /** Without infinities, the top exponent holds numbers too, and only all ones is NaN. */
  finite?: boolean;
}

export interface Encoding {
  /** The array that holds the file's bytes. */
  array: { new (source: number | ArrayBuffer): SafetensorsData; BYTES_PER_ELEMENT: number; name: string };
  narrow?: NarrowFloat;
}

export const ENCODINGS: Readonly<Record<SafetensorsDType, Encoding>> = {
  F64: { array: Float64Array },
  F32: { array: Float32Array },
  I64: { array: BigInt64Array },
  U64: { array: BigUint64Array },
  I32: { array: Int32Array },
  U32: { array: Uint32Array },
  I16: { array: Int16Array },
  U16: { array: Uint16Array },
  I8: { array: Int8Array },
  U8: { array: Uint8Array },
  BOOL: { array: Uint8Array },
  F16: { array: Uint16Array, narrow: { exponentBits: 5, mantissaBits: 10 } },
  BF16: { array: Uint16Array, narrow: { exponentBits: 8, mantissaBits: 7 } },
  F8_E4M3: { array: Uint8Array, narrow: { exponentBits: 4, mantissaBits: 3, finite: true } },
  F8_E5M2: { array: Uint8Array, narrow: { exponentBits: 5, mantissaBits: 2 } },
};

export function isDType(name: unknown): name is SafetensorsDType {
  return typeof name === 'string' && Object.hasOwn(ENCODINGS, name);
}

export function widen(code: number, { exponentBits, mantissaBits, finite }: NarrowFloat): number {
  const steps = 1 << mantissaBits;
  const topExponent = (1 << exponentBits) - 1;
  const sign = code >> (exponentBits + mantissaBits) ? -1 : 1;
  const exponent = (code >> mantissaBits) & topExponent;
  const mantissa = code & (steps - 1);
  if (exponent === topExponent && (!finite || mantissa === steps - 1))
    return mantissa ? Number.NaN : sign * Infinity;
  const significand = exponent ? steps + mantissa : mantissa;
  return sign * significand * 2 ** (Math.max(exponent, 1) - (topExponent >> 1) - mantissaBits);
}

/** The nearest code, ties to even. What is too large becomes an infinity, or NaN where there is none. */
export function narrow(value: number, { exponentBits, mantissaBits, finite }: NarrowFloat): number {
  const signBit = 1 << (exponentBits + mantissaBits);
  if (Number.isNaN(value)) return signBit - 1;
  const bias = (1 << (exponentBits - 1)) - 1;
  const overflow = finite ? signBit - 1 : signBit - (1 << mantissaBits);
  const magnitude = Math.min(Math.abs(value), 2 ** (bias + 2));
  const exponent = Math.max(Math.floor(Math.log2(magnitude)), 1 - bias);
  const exact = magnitude / 2 ** (exponent - mantissaBits);
  const significand = exact % 2 === 0.5 ? Math.floor(exact) : Math.round(exact);
  // A significand that rounds up to the next power of two carries into the exponent by itself.
  const code = ((exponent + bias - 1) << mantissaBits) + significand;
  return Math.min(code, overflow) | (value < 0 || Object.is(value, -0) ? signBit : 0);
}
