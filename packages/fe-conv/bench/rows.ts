import type { Row } from '@ops/bench';
import { feConvR, feConvRBackward } from '@ops/fe-conv';
import { feConvRInputs } from './workloads.js';

const row = (batch: number, backward: boolean): Row => ({
  op: backward ? 'feConvRBackward' : 'feConvR',
  workload: `batch-${batch}`,
  operator: backward ? feConvRBackward : feConvR,
  make: (size) => ({ inputs: feConvRInputs(batch, size, backward) }),
  tolerance: backward ? 1e-5 : 1e-6,
});

export const rows: Row[] = [row(8, false), row(32, false), row(8, true)];
