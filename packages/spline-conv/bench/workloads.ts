import type { Size, Workload } from '@ops/bench';
import { type HostTensors, hasData, Random } from '@ops/testing';
import { banded, cora, type Graph, superpixels, torus } from './graphs.js';

interface Layer {
  kernelSize: number;
  ins: number;
  outs: number;
  graph(full: boolean, random: Random): Graph;
}

const WORKLOADS = {
  faust: { kernelSize: 5, ins: 64, outs: 64, graph: (full) => (full ? torus(106, 65) : torus(13, 8)) },
  superpixels: {
    kernelSize: 5,
    ins: 32,
    outs: 64,
    graph: (full, random) => superpixels(full ? 64 : 1, random),
  },
  cora: {
    kernelSize: 2,
    ins: 1433,
    outs: 16,
    graph: (full, random) => (full && hasData ? cora() : banded(full ? 2639 : 64, 4, 1, random)),
  },
  large: {
    kernelSize: 5,
    ins: 32,
    outs: 32,
    graph: (full, random) => banded(full ? 62_500 : 128, 16, 3, random),
  },
} satisfies Record<string, Layer>;

export type WorkloadName = keyof typeof WORKLOADS;

/** The open B-spline basis of degree 1. */
function linearBasis(pseudo: number[][], kernelSize: number): HostTensors {
  const shape = [pseudo.length, 2 ** pseudo[0].length];
  const basis = new Float32Array(shape[0] * shape[1]).fill(1);
  const weightIndex = new Int32Array(basis.length);
  for (let term = 0; term < basis.length; term++) {
    pseudo[Math.floor(term / shape[1])].forEach((coordinate, axis) => {
      const position = Math.fround(coordinate * (kernelSize - 1));
      const upper = ((term % shape[1]) >> axis) & 1;
      basis[term] *= upper ? position % 1 : 1 - (position % 1);
      weightIndex[term] += ((Math.floor(position) + upper) % kernelSize) * kernelSize ** axis;
    });
  }
  return { basis: { data: basis, shape }, weightIndex: { data: weightIndex, shape } };
}

export function weightingWorkload(name: WorkloadName, size: Size, backward: boolean): Workload {
  const { kernelSize, ins, outs, graph }: Layer = WORKLOADS[name];
  const random = new Random(3);
  const { nodes, sources, pseudo, features = random.uniform([nodes, ins]) } = graph(size === 'full', random);
  const x = new Float32Array(sources.length * ins);
  sources.forEach((source, edge) => {
    x.set(features.data.subarray(source * ins, (source + 1) * ins), edge * ins);
  });
  const bound = 1 / Math.sqrt(ins);
  return {
    inputs: {
      x: { data: x, shape: [sources.length, ins] },
      weight: random.uniform([kernelSize ** pseudo[0].length, ins, outs], -bound, bound),
      ...linearBasis(pseudo, kernelSize),
      ...(backward && { gradOut: random.uniform([sources.length, outs]) }),
    },
    note: name === 'cora' && !hasData ? 'generated graph' : undefined,
  };
}
