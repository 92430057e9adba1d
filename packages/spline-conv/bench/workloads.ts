import type { Aggregation } from '@ops/spline-conv';
import { type HostTensors, hasData, Random } from '@ops/testing';
import { resize, type Size, type Workload } from '@ops/testing/bench';
import { banded, cora, type Graph, superpixels, torus } from './graphs.js';

interface Layer {
  options: { kernelSize: number; degree: number; aggr: Aggregation };
  ins: number;
  outs: number;
  graph(size: Size, random: Random): Graph;
}

const FAUST: Layer = {
  options: { kernelSize: 5, degree: 1, aggr: 'add' },
  ins: 64,
  outs: 64,
  graph: (size) =>
    torus(resize(106, size, { small: 1 / 9, tenfold: 10 }), resize(65, size, { small: 1 / 9 })),
};

const WORKLOADS = {
  faust: FAUST,
  'faust-degree2': { ...FAUST, options: { ...FAUST.options, degree: 2 } },
  superpixels: {
    options: { kernelSize: 5, degree: 1, aggr: 'mean' },
    ins: 32,
    outs: 64,
    graph: (size, random) => superpixels(resize(64, size, { small: 1 / 64, tenfold: 10 }), random),
  },
  cora: {
    options: { kernelSize: 2, degree: 1, aggr: 'mean' },
    ins: 1433,
    outs: 16,
    graph: (size, random) =>
      size === 'full' && hasData
        ? cora()
        : banded(resize(2639, size, { small: 1 / 42, tenfold: 10 }), 4, 1, random),
  },
  large: {
    options: { kernelSize: 5, degree: 1, aggr: 'mean' },
    ins: 32,
    outs: 32,
    graph: (size, random) => banded(resize(62_500, size, { small: 1 / 500, tenfold: 10 }), 16, 3, random),
  },
} satisfies Record<string, Layer>;

export type WorkloadName = keyof typeof WORKLOADS;

export function layerWorkload(
  name: WorkloadName,
  size: Size,
  backward: boolean,
): Workload & Pick<Layer, 'options'> {
  const { options, graph, ...full }: Layer = WORKLOADS[name];
  const [ins, outs] = [full.ins, full.outs].map((channels) => resize(channels, size));
  const random = new Random(3);
  const { nodes, edges, pseudo, features = random.uniform([nodes, ins]) } = graph(size, random);
  const dimensions = pseudo[0].length;
  const bound = 1 / Math.sqrt(ins);
  const inputs: HostTensors = {
    x: features,
    edgeIndex: {
      data: new Int32Array([0, 1].flatMap((row) => edges.map((edge) => edge[row]))),
      shape: [2, edges.length],
    },
    pseudo: { data: new Float32Array(pseudo.flat()), shape: [edges.length, dimensions] },
    weight: random.uniform([options.kernelSize ** dimensions, ins, outs], -bound, bound),
    rootWeight: random.uniform([ins, outs], -bound, bound),
    bias: random.uniform([outs]),
    ...(backward && { gradOut: random.uniform([nodes, outs]) }),
  };
  const note = name === 'cora' && !hasData ? 'generated graph' : undefined;
  return { inputs, options, work: edges.length * ins * outs, note };
}

export const splineOf = (name: WorkloadName): { kernelSize: number; degree: number } => {
  const { kernelSize, degree } = WORKLOADS[name].options;
  return { kernelSize, degree };
};

/** With the features of each edge's source, and the `pseudo` that its basis is to be made from. */
export function weightingWorkload(name: WorkloadName, size: Size, backward: boolean): Workload {
  const { inputs, work, note } = layerWorkload(name, size, false);
  const { edgeIndex, pseudo, weight } = inputs;
  const [[, edges], [, ins, outs]] = [edgeIndex.shape, weight.shape];
  const x = new Float32Array(edges * ins);
  for (let edge = 0; edge < edges; edge++) {
    const source = edgeIndex.data[edge];
    x.set(inputs.x.data.subarray(source * ins, (source + 1) * ins), edge * ins);
  }
  const gradOut = backward && { gradOut: new Random(4).uniform([edges, outs]) };
  return { inputs: { x: { data: x, shape: [edges, ins] }, weight, pseudo, ...gradOut }, work, note };
}
