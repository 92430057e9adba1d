import type { Row } from '@ops/bench';
import { type BlockEOptions, computeEQEt, computeEtv, computeEv, type Edges, planBlockE } from '@ops/schur-e';
import { blockEWorkload, type WorkloadName } from './workloads.js';

const PRODUCTS = {
  q: { op: 'computeEQEt', operator: computeEQEt },
  v: { op: 'computeEv', operator: computeEv },
  w: { op: 'computeEtv', operator: computeEtv },
};

const plan = (workload: WorkloadName): Row => ({
  op: 'planBlockE',
  workload,
  operator: planBlockE,
  make: (size) => blockEWorkload(workload, size),
  tolerance: 0,
});

const product = (operand: keyof typeof PRODUCTS, workload: WorkloadName): Row => ({
  ...PRODUCTS[operand],
  workload,
  make: (size) => blockEWorkload(workload, size, operand),
  prepare: async ({ ii, jj, kk, ...inputs }, options: BlockEOptions) => ({
    ...inputs,
    plan: await planBlockE({ ii, jj, kk } as Edges, options),
  }),
  tolerance: 1e-5,
});

export const rows: Row[] = [
  plan('window'),
  plan('global2000'),
  product('q', 'window'),
  product('q', 'global500'),
  product('q', 'global2000'),
  product('v', 'global2000'),
  product('w', 'global2000'),
];
