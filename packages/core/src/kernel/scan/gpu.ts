import type { Tensor } from '../../api.js';
import type { Call } from '../call.js';
import type { Kernel } from '../kernel.js';
import scanSource from './scan.wgsl';
import totalsSource from './totals.wgsl';
import workgroupScanSource from './workgroup-scan.wgsl';

/** A workgroup scans this many counts at a time. */
const TILE = 2048;

const totalsKernel = {
  name: 'scan-totals',
  source: [totalsSource, workgroupScanSource],
  params: { count: 'u32', span: 'u32' },
  buffers: { counts: 'read', totals: 'write' },
} as const satisfies Kernel;

const scanKernel = {
  name: 'scan',
  source: [scanSource, workgroupScanSource],
  params: { count: 'u32', span: 'u32' },
  constants: { TILE },
  buffers: { counts: 'read', totals: 'read', sums: 'write' },
} as const satisfies Kernel;

/** Up to here, one workgroup is done sooner than a second dispatch would be. */
const SINGLE_SPAN = 4 * TILE;
const MAX_SPANS = 1024;

/** Two dispatches at any size: the total of each span, then each span's scan on top of the totals before it. */
export function scanGpu(call: Call, counts: Tensor<'int32'>, sums: Tensor<'int32'>): void {
  const span = sums.size <= SINGLE_SPAN ? SINGLE_SPAN : TILE * Math.ceil(sums.size / TILE / MAX_SPANS);
  const workgroups = Math.ceil(sums.size / span);
  const params = { count: counts.size, span };
  const totals = workgroups > 1 ? call.empty([workgroups], 'int32') : undefined;
  if (totals) call.dispatch(totalsKernel, { workgroups, buffers: { counts, totals }, params });
  call.dispatch(scanKernel, { workgroups, buffers: { counts, totals, sums }, params });
  totals?.dispose();
}
