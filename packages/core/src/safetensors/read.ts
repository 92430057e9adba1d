import { checkAttached } from '../dtype.js';
import { OpsError, show } from '../errors.js';
import { widen } from '../narrow-float.js';
import { isLength, showShape, sizeOf } from '../shape.js';
import { ENCODINGS, isDType, type SafetensorsData, type SafetensorsDType } from './dtypes.js';

export interface StoredTensor {
  /** A copy, ready for `device.tensor`. Floats narrower than 32 bits come as Float32Array, BOOL as Uint8Array. */
  data: SafetensorsData;
  shape: number[];
  /** The file's own name for the type. */
  dtype: SafetensorsDType;
}

export interface Safetensors {
  tensors: Record<string, StoredTensor>;
  metadata: Record<string, string>;
  /** Present if tensors were left out because we cannot decode their type: the file's dtype of each, by name. */
  skipped?: Record<string, string>;
}

interface Entry<Type = SafetensorsDType> {
  name: string;
  dtype: Type;
  shape: number[];
  begin: number;
  end: number;
}

/** The format's own limit. */
const LONGEST_HEADER = 100_000_000;
/** Parsed, a bracket takes some 60 bytes. The tersest entry of a tensor has one in 17 bytes. */
const BYTES_PER_CONTAINER = 12;
const SPARE_CONTAINERS = 1000;
/** How the format names its types, such as F4, C64 and F8_E8M0. It keeps gaining new ones. */
const TYPE_NAME = /^[A-Z]+\d[A-Z\d_]*$/;
const [QUOTE, BACKSLASH, BRACKET, BRACE] = [0x22, 0x5c, 0x5b, 0x7b];

function refuse(problem: string): never {
  throw new OpsError('format', `readSafetensors: ${problem}`);
}

export function readSafetensors(source: Uint8Array | ArrayBuffer): Safetensors {
  if (typeof source?.byteLength !== 'number') refuse(`expected the bytes of a file, but got ${show(source)}`);
  checkAttached('readSafetensors', 'source', ArrayBuffer.isView(source) ? source.buffer : source);
  const bytes = ArrayBuffer.isView(source)
    ? new Uint8Array(source.buffer, source.byteOffset, source.byteLength)
    : new Uint8Array(source);
  if (bytes.length < 8) refuse(`a file has at least 8 bytes, but this has ${bytes.length}`);
  const headerBytes = Number(new DataView(bytes.buffer, bytes.byteOffset).getBigUint64(0, true));
  if (headerBytes > Math.min(bytes.length - 8, LONGEST_HEADER)) {
    refuse(
      `the header claims ${headerBytes} bytes of ${bytes.length}: the file is cut short, or not safetensors`,
    );
  }
  const { __metadata__: given, ...described } = parseHeader(bytes.subarray(8, 8 + headerBytes));
  const metadata = given ?? {};
  if (!isRecord(metadata) || Object.values(metadata).some((value) => typeof value !== 'string')) {
    refuse('__metadata__ must be an object of strings');
  }

  const body = bytes.subarray(8 + headerBytes);
  const entries: Entry[] = [];
  const skipped: [string, string][] = [];
  for (const [name, given] of Object.entries(described)) {
    const entry = checkEntry(name, given, body.length);
    if (isDType(entry.dtype)) entries.push(entry as Entry);
    else skipped.push([name, entry.dtype]);
  }
  checkDisjoint(entries);
  const tensors = entries.map((entry) => [entry.name, decode(entry, body)] as const);
  const read: Safetensors = {
    tensors: Object.fromEntries(tensors),
    metadata: metadata as Record<string, string>,
  };
  // Asking for such a tensor throws, or else a layer would load without its bias. Listing `tensors` passes it by.
  for (const [name, dtype] of skipped) {
    const get = (): never =>
      refuse(`tensor '${name}' has the dtype ${dtype}, which cannot be decoded; save it as F32`);
    Object.defineProperty(read.tensors, name, { get });
  }
  return skipped.length > 0 ? { ...read, skipped: Object.fromEntries(skipped) } : read;
}

/** The arrays and objects that parsing this JSON would make. */
function countContainers(json: Uint8Array): number {
  let count = 0;
  let inString = false;
  for (let i = 0; i < json.length; i++) {
    if (json[i] === BACKSLASH) i++;
    else if (json[i] === QUOTE) inString = !inString;
    else if (!inString && (json[i] === BRACKET || json[i] === BRACE)) count++;
  }
  return count;
}

function parseHeader(bytes: Uint8Array): Record<string, unknown> {
  if (countContainers(bytes) > SPARE_CONTAINERS + bytes.length / BYTES_PER_CONTAINER) {
    refuse('the header has more arrays and objects than any list of tensors of its length');
  }
  let header: unknown;
  try {
    header = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch (error) {
    refuse(`the header is not JSON (${(error as Error).message})`);
  }
  return isRecord(header) ? header : refuse(`the header must be an object, but is ${show(header)}`);
}

function checkEntry(name: string, entry: unknown, bodyBytes: number): Entry<string> {
  const { dtype, shape, data_offsets: offsets } = isRecord(entry) ? entry : ({} as Record<string, unknown>);
  const tensor = `tensor '${name}'`;
  if (typeof dtype !== 'string' || !(isDType(dtype) || TYPE_NAME.test(dtype))) {
    refuse(`${tensor} has the unknown dtype ${show(dtype)}`);
  }
  if (!Array.isArray(shape) || !shape.every(isExactLength)) refuse(`${tensor} has the shape ${show(shape)}`);
  if (!Array.isArray(offsets) || offsets.length !== 2 || !offsets.every(isExactLength)) {
    refuse(`${tensor} has the data_offsets ${show(offsets)}`);
  }
  const [begin, end] = offsets;
  if (end > bodyBytes) refuse(`${tensor} ends at byte ${end} of ${bodyBytes}: the file is cut short`);
  if (!isDType(dtype)) return { name, dtype, shape, begin, end };
  const needed = sizeOf('readSafetensors', shape) * ENCODINGS[dtype].array.BYTES_PER_ELEMENT;
  if (end - begin !== needed) {
    refuse(`${tensor} has ${end - begin} bytes, but ${dtype} ${showShape(shape)} needs ${needed}`);
  }
  return { name, dtype, shape, begin, end };
}

/** Overlapping tensors would let a small file ask for any amount of memory. */
function checkDisjoint(entries: readonly Entry[]): void {
  const filled = entries.filter(({ begin, end }) => end > begin).sort((a, b) => a.begin - b.begin);
  const clash = filled.findIndex((entry, i) => i > 0 && entry.begin < filled[i - 1].end);
  if (clash > 0) refuse(`tensors '${filled[clash - 1].name}' and '${filled[clash].name}' overlap`);
}

function decode({ dtype, shape, begin, end }: Entry, body: Uint8Array): StoredTensor {
  const { array, narrow } = ENCODINGS[dtype];
  const stored = new array(body.slice(begin, end).buffer);
  const data = narrow ? widen(stored as Uint16Array, narrow) : stored;
  return { data, shape, dtype };
}

/** Past 2^53, JSON has rounded the number. */
function isExactLength(value: unknown): value is number {
  return isLength(value) && Number.isSafeInteger(value);
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
