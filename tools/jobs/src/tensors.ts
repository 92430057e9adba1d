import type { TensorToStore } from '@ops/core/safetensors';

export type Tensors = Record<string, TensorToStore>;

const plainName = (key: string): string => key.replace(/^.*\.|_/g, '').toLowerCase();

/** A name may have a prefix, as in `conv1.weight`, and PyTorch's spelling, as in `weight_index`. */
export function findTensor(tensors: Tensors, name: string): TensorToStore | undefined {
  const keys = Object.keys(tensors).filter((key) => plainName(key) === plainName(name));
  if (keys.length > 1) throw new Error(`it has more than one ${name}: ${keys.join(', ')}`);
  return keys.length === 0 ? undefined : tensors[keys[0]];
}

export function requireTensor(tensors: Tensors, name: string): TensorToStore {
  const found = findTensor(tensors, name);
  if (found) return found;
  throw new Error(`there is no tensor ${name}, only ${Object.keys(tensors).join(', ')}`);
}

/** Values between `mean` - 1 and `mean` + 1 that follow no pattern. */
export function noise(shape: readonly number[], mean = 0): TensorToStore {
  const size = shape.reduce((product, length) => product * length);
  return { data: new Float32Array(size).map((_, i) => mean + Math.sin(i * i)), shape };
}

export const norm = (values: Float32Array): number =>
  Math.sqrt(values.reduce((sum, value) => sum + value ** 2, 0));

export const relativeError = (values: Float32Array, reference: Float32Array): number =>
  norm(values.map((value, i) => value - reference[i])) / (norm(reference) || 1);
