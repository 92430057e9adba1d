// The inputs of `splineWeighting`, from a safetensors file or generated.
import { readSafetensors, type TensorToStore } from '@ops/core/safetensors';
import { parseFile, type UserFile } from '../files.js';
import { noise, requireTensor } from '../tensors.js';

export type Layer = Record<'x' | 'weight' | 'basis' | 'weightIndex', TensorToStore>;

/** Edges with coordinates in the unit square, over a 5 x 5 spline of degree 1. */
export function generateLayer(edges = 4096, channels = 16): Layer {
  const basis = new Float32Array(4 * edges);
  const weightIndex = new Int32Array(4 * edges);
  for (let edge = 0; edge < edges; edge++) {
    const [u, v] = [Math.SQRT2, Math.PI].map((step) => 4 * ((edge * step) % 1));
    const [a, b, cell] = [u % 1, v % 1, Math.floor(u) + 5 * Math.floor(v)];
    basis.set([(1 - a) * (1 - b), a * (1 - b), (1 - a) * b, a * b], 4 * edge);
    weightIndex.set([cell, cell + 1, cell + 5, cell + 6], 4 * edge);
  }
  return {
    x: noise([edges, channels]),
    weight: noise([25, channels, channels]),
    basis: { data: basis, shape: [edges, 4] },
    weightIndex: { data: weightIndex, shape: [edges, 4] },
  };
}

export const readLayer = (file: UserFile): Promise<Layer> =>
  parseFile(file, (bytes) => {
    const { tensors } = readSafetensors(bytes);
    const [x, weight, basis, weightIndex] = ['x', 'weight', 'basis', 'weightIndex'].map((name) =>
      requireTensor(tensors, name),
    );
    return { x, weight, basis, weightIndex };
  });
