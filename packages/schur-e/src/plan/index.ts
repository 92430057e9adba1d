import { operateAsync, type Signature } from '@ops/core/kernel';
import { planCpu } from './cpu.js';
import { planGpu } from './gpu.js';
import { BLOCK_E, type BlockEOptions, type BlockEPlan, type Edges, type Structure } from './structure.js';

const SIGNATURE: Signature = {
  name: 'planBlockE',
  inputs: ['ii', 'jj', 'kk'],
  options: ['patchesPerFrame', 't0', 't1'],
};

/** Finds which blocks of E a patch graph fills. The plan is a snapshot: later writes to the edges do not reach it. */
export function planBlockE(inputs: Edges, options: BlockEOptions): Promise<BlockEPlan> {
  return operateAsync(SIGNATURE, inputs, options, async (call) => {
    const edges = {
      ii: call.inputs.int('ii', ['E']),
      jj: call.inputs.int('jj', ['E']),
      kk: call.inputs.int('kk', ['E']),
    };
    const patchesPerFrame = call.options.integer('patchesPerFrame', { min: 1 });
    const t0 = call.options.integer('t0', { min: 0 });
    const t1 = call.options.integer('t1', { min: t0 });
    const checked = { patchesPerFrame, t0, t1 };
    const structure: Structure =
      call.device.backend === 'cpu' ? planCpu(call, edges, checked) : await planGpu(call, edges, checked);
    const { blocks, edgeBlocks, patches } = structure;
    return call.plan(BLOCK_E, { blocks, edgeBlocks, patches, ...checked }, structure);
  });
}
