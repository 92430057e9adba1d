import type { Call } from '@ops/core/kernel';
import { EdgeBasis, positionsOf } from '../basis/cpu.js';
import { edgesCpu } from './edges.js';
import type { GraphInputs, GraphShape } from './index.js';

/** A class, so that the core does not search a plan's arrays for tensors. */
export class CpuGraph {
  readonly targets: Int32Array;
  readonly inDegrees: Int32Array;
  readonly basis: EdgeBasis;
  /** Each node's outgoing edges, ascending. */
  readonly outgoing: number[][];

  constructor(call: Call, { edgeIndex, pseudo }: GraphInputs, { nodes, spline }: GraphShape) {
    const { sources, targets } = edgesCpu(call, edgeIndex, nodes);
    this.targets = targets;
    this.basis = new EdgeBasis(spline, positionsOf(call, spline, pseudo));
    this.inDegrees = new Int32Array(nodes);
    this.outgoing = Array.from({ length: nodes }, () => []);
    sources.forEach((source, edge) => {
      this.outgoing[source].push(edge);
      this.inDegrees[targets[edge]]++;
    });
  }
}
