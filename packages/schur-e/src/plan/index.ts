import { type AsyncCall, type Call, operateAsync, type Signature } from '@ops/core/kernel';
import { ANY_FRAMES, checkEdges, type Edges } from '../edges.js';
import { planCpu } from './cpu.js';
import { planGpu } from './gpu.js';
import { BLOCK_E, type BlockEOptions, type BlockEPlan, PLAN_OPTIONS, type Structure } from './structure.js';

const SIGNATURE: Signature = { name: 'planBlockE', inputs: ['ii', 'jj', 'kk'], options: PLAN_OPTIONS };

export function checkPlanOptions({ options }: Call): BlockEOptions {
  const patchesPerFrame = options.integer('patchesPerFrame', { min: 1 });
  const t0 = options.integer('t0', { min: 0 });
  return { patchesPerFrame, t0, t1: options.integer('t1', { min: t0 }) };
}

export function buildStructure(
  call: AsyncCall,
  edges: Edges,
  options: BlockEOptions,
  frames: number,
): Structure | Promise<Structure> {
  return (call.device.backend === 'cpu' ? planCpu : planGpu)(call, edges, options, frames);
}

/** Finds which blocks of E a patch graph fills. The plan is a snapshot: later writes to the edges do not reach it. */
export function planBlockE(inputs: Edges, options: BlockEOptions): Promise<BlockEPlan> {
  return operateAsync(SIGNATURE, inputs, options, async (call) => {
    const [edges, graph] = [checkEdges(call), checkPlanOptions(call)];
    call.fits([2, edges.ii.size], 'int32');
    const structure = await buildStructure(call, edges, graph, ANY_FRAMES);
    const { blocks, edgeBlocks, patches } = structure;
    return call.plan(BLOCK_E, { blocks, edgeBlocks, patches, ...structure.options }, structure);
  });
}
