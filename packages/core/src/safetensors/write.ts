import { checkAttached } from '../dtype.js';
import { OpsError, show } from '../errors.js';
import { narrow } from '../narrow-float.js';
import { showShape, sizeOf } from '../shape.js';
import { ENCODINGS, isDType, type SafetensorsData, type SafetensorsDType } from './dtypes.js';

export interface TensorToStore {
  data: SafetensorsData;
  shape: readonly number[];
  /**
   * Default: that of `data`. A Float32Array may also be stored as a narrower float, and is then rounded. An Int32Array
   * may be stored as I64, which PyTorch wants for indices.
   */
  dtype?: SafetensorsDType;
}

const WHO = 'writeSafetensors';

export function writeSafetensors(
  tensors: Readonly<Record<string, TensorToStore>>,
  metadata: Readonly<Record<string, string>> = {},
): Uint8Array<ArrayBuffer> {
  for (const [name, given] of Object.entries({ tensors, metadata })) {
    if (Object.prototype.toString.call(given) === '[object Object]') continue;
    throw new OpsError('option', `${WHO}: ${name} must be an object, by name, but is ${show(given)}`);
  }
  for (const [key, value] of Object.entries(metadata)) {
    if (typeof value === 'string') continue;
    throw new OpsError('format', `${WHO}: metadata '${key}' must be a string, but is ${show(value)}`);
  }
  // Widest first, so that every tensor is aligned for readers that map the file.
  const encoded = Object.entries(tensors)
    .map(([name, tensor]) => ({ name, shape: tensor?.shape, ...encode(name, tensor) }))
    .sort((a, b) => b.stored.BYTES_PER_ELEMENT - a.stored.BYTES_PER_ELEMENT);

  const described: [string, unknown][] = Object.keys(metadata).length > 0 ? [['__metadata__', metadata]] : [];
  let bodyBytes = 0;
  for (const { name, dtype, shape, stored } of encoded) {
    described.push([name, { dtype, shape, data_offsets: [bodyBytes, bodyBytes + stored.byteLength] }]);
    bodyBytes += stored.byteLength;
  }
  const header = new TextEncoder().encode(JSON.stringify(Object.fromEntries(described)));
  const headerBytes = Math.ceil(header.length / 8) * 8;

  let end = 8 + headerBytes;
  const file = new Uint8Array(end + bodyBytes);
  new DataView(file.buffer).setBigUint64(0, BigInt(headerBytes), true);
  file.fill(' '.charCodeAt(0), 8, end).set(header, 8);
  for (const { stored } of encoded) {
    file.set(new Uint8Array(stored.buffer, stored.byteOffset, stored.byteLength), end);
    end += stored.byteLength;
  }
  return file;
}

function encode(name: string, tensor: TensorToStore): { dtype: SafetensorsDType; stored: SafetensorsData } {
  const { data, shape } = tensor ?? {};
  const who = `${WHO}: tensor '${name}'`;
  if (name === '__metadata__') throw new OpsError('format', `${who} has a name that the format reserves`);
  const kind = data?.[Symbol.toStringTag];
  const fits = (dtype: SafetensorsDType): boolean =>
    kind === (ENCODINGS[dtype].narrow ? 'Float32Array' : ENCODINGS[dtype].array.name);
  const choices = Object.keys(ENCODINGS).filter(isDType).filter(fits);
  if (choices.length === 0) {
    const advice =
      'read' in Object(tensor) ? '; pass { data: await tensor.read(), shape: tensor.shape }' : '';
    throw new OpsError('dtype', `${who} must have a typed array as data, but has ${show(data)}${advice}`);
  }
  checkAttached(who, 'data', data.buffer);
  if (kind === 'Int32Array') choices.push('I64');
  const dtype = tensor.dtype ?? choices[0];
  if (!choices.includes(dtype)) {
    throw new OpsError(
      'dtype',
      `${who} is a ${kind}, so its dtype must be one of ${show(choices)}, not ${show(dtype)}`,
    );
  }
  if (sizeOf(who, shape) !== data.length) {
    throw new OpsError('shape', `${who} has ${data.length} elements, but the shape ${showShape(shape)}`);
  }

  const { array, narrow: format } = ENCODINGS[dtype];
  if (dtype === 'I64')
    return { dtype, stored: new BigInt64Array(data.length).map((_, i) => BigInt(data[i])) };
  if (!format) return { dtype, stored: data };
  return { dtype, stored: narrow(data as Float32Array, format, new array(data.length) as Uint16Array) };
}
