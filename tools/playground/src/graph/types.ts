import type { Dataset } from '@ops/jobs/graph/dataset';
import type { Aggregation } from '@ops/spline-conv';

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
