import type { HostData } from '../dtype.js';
import { HALF, type NarrowFloat } from '../narrow-float.js';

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

export interface Encoding {
  /** The array that holds the file's bytes. */
  array: { new (source: number | ArrayBuffer): SafetensorsData; BYTES_PER_ELEMENT: number; name: string };
  /** If set, tensors are handed over as Float32Array. */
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
  F16: { array: Uint16Array, narrow: HALF },
  BF16: { array: Uint16Array, narrow: { exponentBits: 8, mantissaBits: 7 } },
  F8_E4M3: { array: Uint8Array, narrow: { exponentBits: 4, mantissaBits: 3, finite: true } },
  F8_E5M2: { array: Uint8Array, narrow: { exponentBits: 5, mantissaBits: 2 } },
};

export function isDType(name: unknown): name is SafetensorsDType {
  return typeof name === 'string' && Object.hasOwn(ENCODINGS, name);
}
