import type { Aggregation } from '@ops/spline-conv';
import type { Dataset } from '../../../../packages/spline-conv/examples/cora/graph.js';

export interface Settings {
  steps: number;
  aggr: Aggregation;
}

export interface Step {
  loss: number;
  /** [nodes, classes] */
  logits: Float32Array;
}

export type Graph = Pick<Dataset, 'classes' | 'labels' | 'edgeIndex'>;

/** The graph comes once, and then each step. */
export type Picture = { graph: Graph; steps: number } | (Step & { accuracy: number });
