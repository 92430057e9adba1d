import { readFileSync } from 'node:fs';
import { readSafetensors } from '@ops/core/safetensors';
import { dataPath, type HostTensor, type Random } from '@ops/testing';

export interface Graph {
  nodes: number;
  /** The source and the target of each. */
  edges: number[][];
  /** Each edge's coordinates, in [0, 1]. */
  pseudo: number[][];
  /** [nodes, Min], where the graph comes with features. */
  features?: HostTensor;
}

const range = (length: number): number[] => Array.from({ length }, (_, i) => i);

/** The offset from target to source, scaled by the largest one into [0, 1]. */
function cartesian(positions: number[][], edges: number[][]): number[][] {
  const offsets = edges.map(([source, target]) =>
    positions[source].map((value, axis) => value - positions[target][axis]),
  );
  const largest = offsets.flat().reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  return offsets.map((offset) => offset.map((value) => value / (2 * largest) + 0.5));
}

/** A triangulated torus: with 106 x 65 nodes, the size of a FAUST mesh. */
export function torus(around: number, across: number): Graph {
  const positions = range(around * across).map((node) => {
    const alpha = (2 * Math.PI * Math.floor(node / across)) / around;
    const beta = (2 * Math.PI * (node % across)) / across;
    return [(2 + Math.cos(beta)) * Math.cos(alpha), (2 + Math.cos(beta)) * Math.sin(alpha), Math.sin(beta)];
  });
  const steps = range(9).filter((step) => step !== 2 && step !== 4 && step !== 6);
  const edges = range(positions.length).flatMap((node) =>
    steps.map((step) => {
      const a = (Math.floor(node / across) + Math.floor(step / 3) - 1 + around) % around;
      return [node, a * across + ((node + (step % 3) - 1 + across) % across)];
    }),
  );
  return {
    nodes: positions.length,
    edges,
    pseudo: cartesian(positions, edges),
  };
}

/** Graphs of 75 points in the unit square, each receiving from its 18 nearest. */
export function superpixels(graphs: number, random: Random): Graph {
  const parts = range(graphs).map((graph) => {
    const positions = range(75).map(() => [random.next(), random.next()]);
    const edges = positions.flatMap(([x, y], target) => {
      const distance = (node: number): number => Math.hypot(positions[node][0] - x, positions[node][1] - y);
      const nearest = range(75).sort((a, b) => distance(a) - distance(b));
      return nearest.slice(1, 19).map((source) => [source, target]);
    });
    return {
      edges: edges.map((edge) => edge.map((node) => 75 * graph + node)),
      pseudo: cartesian(positions, edges),
    };
  });
  return {
    nodes: 75 * graphs,
    edges: parts.flatMap((part) => part.edges),
    pseudo: parts.flatMap((part) => part.pseudo),
  };
}

/** Each node receives from `degree` others within 1000 places of it, with uniform coordinates. */
export function banded(nodes: number, degree: number, dimensions: number, random: Random): Graph {
  const edges = range(nodes * degree).map((edge) => {
    const target = Math.floor(edge / degree);
    return [(target + Math.floor(random.next(-1000, 1001)) + 1000 * nodes) % nodes, target];
  });
  return { nodes, edges, pseudo: edges.map(() => range(dimensions).map(() => random.next())) };
}

export function cora(): Graph {
  const { tensors } = readSafetensors(readFileSync(dataPath('spline-conv', 'cora.safetensors')));
  const [starts, words, edgeIndex, pseudo] = ['x.indptr', 'x.indices', 'edgeIndex', 'pseudo'].map((name) =>
    Array.from(tensors[name].data as ArrayLike<number>),
  );
  const [nodes, vocabulary] = [starts.length - 1, 1433];
  const data = new Float32Array(nodes * vocabulary);
  for (const node of range(nodes)) {
    for (const word of words.slice(starts[node], starts[node + 1])) data[node * vocabulary + word] = 1;
  }
  const features = { data, shape: [nodes, vocabulary] };
  return {
    nodes,
    edges: pseudo.map((_, edge) => [edgeIndex[edge], edgeIndex[pseudo.length + edge]]),
    pseudo: pseudo.map((value) => [value]),
    features,
  };
}
