import type { Call } from '@ops/core/kernel';
import { EdgeBasis, scalePseudo } from '../basis/cpu.js';
import { edgesCpu } from './edges.js';
import type { GraphInputs, GraphShape } from './types.js';

/** This is a class so that the core does not search a plan's arrays for tensors. */
export class CpuGraph {
  readonly targets: Int32Array;
  readonly inDegrees: Int32Array;
  readonly basis: EdgeBasis;
  /** These list the edges by source, and where each source's edges end. */
  readonly #order: Int32Array;
  readonly #ends: Int32Array;

  constructor(call: Call, { edgeIndex, pseudo }: GraphInputs, { nodes, spline }: GraphShape) {
    call.fits([nodes], 'int32');
    const { sources, targets } = edgesCpu(call, edgeIndex, nodes);
    this.targets = targets;
    this.basis = new EdgeBasis(spline, scalePseudo(call, spline, pseudo));
    this.inDegrees = new Int32Array(nodes);
    for (const target of targets) this.inDegrees[target]++;

    const next = new Int32Array(nodes + 1);
    for (const source of sources) next[source + 1]++;
    for (let node = 1; node < nodes; node++) next[node] += next[node - 1];
    this.#order = new Int32Array(sources.length);
    for (let edge = 0; edge < sources.length; edge++) this.#order[next[sources[edge]]++] = edge;
    this.#ends = next.subarray(0, nodes);
  }

  /** Visits every node, with its outgoing edges in ascending order. */
  eachSource(visit: (edges: Int32Array, source: number) => void): void {
    this.#ends.forEach((end, source) => {
      visit(this.#order.subarray(this.#ends[source - 1] ?? 0, end), source);
    });
  }
}
