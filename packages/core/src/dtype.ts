import { OpsError, show } from './errors.js';

export const DTYPES = ['float32', 'int32', 'float64', 'float16'] as const;
export type DType = (typeof DTYPES)[number];

/** What operators compute in. float64 exists on the CPU backend only. */
export type FloatType = 'float32' | 'float64';

/** What some operators also store. float16 exists where `device.features.float16`, and is computed in float32. */
export type StorageType = FloatType | 'float16';

/** The dtype of the inputs that go with a `D` but are never float16. */
export type ComputeType<D extends StorageType> = D extends 'float16' ? 'float32' : D;

/** The typed array that a tensor of a dtype reads as. */
export type ArrayOf<D extends DType, Memory extends ArrayBufferLike = ArrayBuffer> = {
  float32: Float32Array<Memory>;
  int32: Int32Array<Memory>;
  float64: Float64Array<Memory>;
  float16: Float32Array<Memory>;
}[D];

type IntegerData =
  | Int8Array
  | Uint8Array
  | Uint8ClampedArray
  | Int16Array
  | Uint16Array
  | Int32Array
  | Uint32Array
  | BigInt64Array
  | BigUint64Array;

export type HostData = readonly number[] | Float32Array | Float64Array | IntegerData;

/** Data that may be of either kind, as from a file, gives a tensor that any operator takes and checks when it runs. */
export type DefaultType<Data extends HostData> = [Data] extends [IntegerData]
  ? 'int32'
  : [Extract<Data, IntegerData>] extends [never]
    ? 'float32'
    : // biome-ignore lint/suspicious/noExplicitAny: only `any` fits both Tensor<'float32'> and Tensor<'int32'>
      any;

export const BYTES: Readonly<Record<DType, number>> = { float32: 4, int32: 4, float64: 8, float16: 2 };

interface HostArrayType {
  readonly name: string;
  new (source: number | ArrayBuffer | ArrayLike<number>): ArrayOf<DType>;
}

export function arrayType(dtype: DType): HostArrayType {
  const type = dtype === 'int32' ? Int32Array : dtype === 'float64' ? Float64Array : Float32Array;
  return type as HostArrayType;
}

export function checkAttached(who: string, name: string, buffer: ArrayBufferLike): void {
  try {
    // Node 20 has no `detached`, but nothing can view a detached buffer.
    if (buffer.byteLength === 0) new Uint8Array(buffer);
  } catch {
    const advice = 'its buffer was transferred, or its WebAssembly memory has grown';
    throw new OpsError('value', `${who}: ${name} is detached: ${advice}`);
  }
}

/** The class of host data, by a test that also holds for arrays from another realm. */
function kindOf(who: string, data: HostData): string {
  if (Array.isArray(data)) return 'Array';
  if (ArrayBuffer.isView(data) && 'length' in data) {
    checkAttached(who, 'data', data.buffer);
    return data[Symbol.toStringTag];
  }
  throw new OpsError('dtype', `${who}: data must be a typed array or a number[], but is ${show(data)}`);
}

/** Checks that `into` can take `length` elements of a tensor, with no conversion. */
export function checkTarget(who: string, into: ArrayOf<DType>, dtype: DType, length: number): void {
  const { name } = arrayType(dtype);
  if (into?.[Symbol.toStringTag] !== name) {
    throw new OpsError('dtype', `${who}: into must be a ${name} for a ${dtype} tensor, but is ${show(into)}`);
  }
  checkAttached(who, 'into', into.buffer);
  if (into.length === length) return;
  const advice = 'pass a subarray, or a length';
  throw new OpsError(
    'shape',
    `${who}: into has ${into.length} elements, but the read has ${length}; ${advice}`,
  );
}

export function defaultType(who: string, data: HostData): DType {
  return /^(Array|Float)/.test(kindOf(who, data)) ? 'float32' : 'int32';
}

/** `Float64Array.from` would first list every element on the JavaScript heap. */
function numbersOf(data: BigInt64Array): Float64Array {
  return new Float64Array(data.length).map((_, i) => Number(data[i]));
}

/** Host data as an array of `dtype`, copied only if it has to be. No integer is rounded or wrapped. */
export function convert(who: string, data: HostData, dtype: DType): ArrayOf<DType> {
  const kind = kindOf(who, data);
  const Type = arrayType(dtype);
  // Dawn crashes on a view of a SharedArrayBuffer, so that one takes the copy below.
  if (data instanceof Type && data.buffer instanceof ArrayBuffer) return data as ArrayOf<DType>;

  const refuse = (position: number, expected: string): never => {
    throw new OpsError(
      'value',
      `${who}: data[${position}] must be ${expected}, but is ${show(data[position])}`,
    );
  };
  if (Array.isArray(data)) {
    const stray = data.findIndex((value) => typeof value !== 'number');
    if (stray >= 0) refuse(stray, 'a number');
  }
  const numbers = kind.startsWith('Big') ? numbersOf(data as BigInt64Array) : (data as ArrayLike<number>);
  const converted = new Type(numbers);
  if (dtype === 'int32') {
    for (let i = 0; i < converted.length; i++) {
      if (converted[i] !== numbers[i]) refuse(i, 'an integer that fits int32');
    }
  }
  return converted;
}
