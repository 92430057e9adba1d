import type { Tensor } from '../../api.js';
import type { Call } from '../call.js';
import { scanCpu } from './cpu.js';
import { scanGpu } from './gpu.js';
import source from './workgroup-scan.wgsl';

/** WGSL for `workgroupScan(lane, value) -> Prefix { before, total }`, in a workgroup of 256 threads. */
export const workgroupScanSource: string = source;

/** For n counts, the n + 1 sums of all before each position: the last is the total. Sums wrap at 32 bits. */
export function exclusiveScan(call: Call, counts: Tensor<'int32'>): Tensor<'int32'> {
  const sums = call.empty([counts.size + 1], 'int32');
  (call.device.backend === 'cpu' ? scanCpu : scanGpu)(call, counts, sums);
  return sums;
}
