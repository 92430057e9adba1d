import type { FloatType, Tensor } from '@ops/core';
import { type AsyncCall, operateAsync, type Signature } from '@ops/core/kernel';
import { type Cameras, checkCameras } from '../cameras.js';
import { checkEdges, type Edges, edgeFaults } from '../edges.js';
import { speculateGpu } from '../plan/gpu.js';
import { buildStructure, checkPlanOptions } from '../plan/index.js';
import {
  BLOCK_E,
  type BlockEOptions,
  type BlockEPlan,
  PLAN_OPTIONS,
  type Structure,
} from '../plan/structure.js';
import { MAX_DENSE_FRAMES } from '../thresholds.js';
import { adjustCpu } from './cpu/index.js';
import { adjustGpu } from './gpu/index.js';
import type { Adjusted, Problem } from './problem.js';

export interface Observations<D extends FloatType = FloatType> extends Cameras<D> {
  /** [E, 2]: the pixel where each edge's patch was seen. An edge whose target is not finite is left out. */
  target: Tensor<D>;
  /** [E, 2] */
  weight: Tensor<D>;
}

export interface BundleAdjustOptions {
  /** Default: 2. */
  iterations?: number;
  /** Damps the depths. Default: 1e-4. */
  lambda?: number;
  /** Default: `'auto'`, which is Cholesky for up to 32 free frames. */
  solver?: 'auto' | 'cholesky' | 'cg';
  /** [width, height] in pixels: an edge that lands over 64 pixels outside the image is left out. Default: [2 cx, 2 cy]. */
  imageSize?: readonly [width: number, height: number];
  /** Called for every iteration, counting from 1, with the cost at its start. */
  onProgress?(progress: { iteration: number; cost: number }): void;
  signal?: AbortSignal;
}

export interface BundleAdjusted<D extends FloatType = FloatType> extends Adjusted<D> {
  /** The sum of weight · residual² at the start of each iteration begun. */
  cost: number[];
  /** How many edges each of those sums covers: those that have a weight and pass the gates. */
  usedEdges: number[];
}

type Inputs<D extends FloatType> = Observations<D> & Partial<Edges> & { plan?: BlockEPlan };

const EDGES = ['ii', 'jj', 'kk'];
const SIGNATURE: Signature = {
  name: 'bundleAdjust',
  inputs: ['poses', 'patches', 'intrinsics', ...EDGES, 'plan', 'target', 'weight'],
  options: [...PLAN_OPTIONS, 'iterations', 'lambda', 'solver', 'imageSize', 'onProgress', 'signal'],
};

/** A plan is made without the poses, so it may name frames that they lack. This finds the first such edge. */
async function refuseLateFrames(
  call: AsyncCall,
  { blocks, edgeBlocks, options }: Structure,
  frames: number,
): Promise<never> {
  const [pairs, blockOf] = await Promise.all([call.read(blocks), call.read(edgeBlocks)]);
  const edge = blockOf.findIndex((block) => Math.max(pairs[2 * block], pairs[2 * block + 1]) >= frames);
  const [, , , lateSource, lateTarget] = edgeFaults({ frames, ...options });
  return call.raise(pairs[2 * blockOf[edge]] >= frames ? lateSource : lateTarget, edge);
}

function checkImageSize({ options }: AsyncCall): number[] | undefined {
  const isLength = (length: unknown): boolean => typeof length === 'number' && length > 0 && length < 2 ** 31;
  const size = options.custom<number[] | undefined>(
    'imageSize',
    '[width, height], each a positive number of pixels',
    (given) =>
      given === undefined || (Array.isArray(given) && given.length === 2 && [...given].every(isLength)),
  );
  return size && [...size];
}

const adjust = (call: AsyncCall, problem: Problem): Promise<Adjusted | undefined> =>
  (call.device.backend === 'cpu' ? adjustCpu : adjustGpu)(call, problem);

/**
 * A sliding window need not wait for its plan. It runs on a speculative one, and reads with its result whether that was
 * valid.
 */
async function planAndAdjust(
  call: AsyncCall,
  problem: Omit<Problem, 'structure'>,
  edges: Edges,
  options: BlockEOptions,
): Promise<Adjusted | undefined> {
  const [frames] = problem.poses.shape;
  const maySpeculate = call.device.backend === 'webgpu' && problem.solver === 'cholesky';
  const speculative = maySpeculate ? speculateGpu(call, edges, options, frames) : undefined;
  const result = speculative && (await adjust(call, { structure: speculative, ...problem }));
  return (
    result ?? adjust(call, { structure: await buildStructure(call, edges, options, frames), ...problem })
  );
}

/** Gauss-Newton steps on the free poses and on the depths of all patches that are in an edge. The inputs stay as they are. */
export function bundleAdjust<D extends FloatType>(
  inputs: Observations<D> & Edges,
  options: BlockEOptions & BundleAdjustOptions,
): Promise<BundleAdjusted<D>>;
export function bundleAdjust<D extends FloatType>(
  inputs: Observations<D> & { plan: BlockEPlan },
  options?: Partial<BlockEOptions> & BundleAdjustOptions,
): Promise<BundleAdjusted<D>>;
export function bundleAdjust<D extends FloatType>(
  inputs: Inputs<D>,
  options?: object,
): Promise<BundleAdjusted<D>> {
  return operateAsync(SIGNATURE, inputs, options, async (call) => {
    const cameras = checkCameras<D>(call, 3);
    const planned = call.inputs.has('plan') ? call.inputs.plan('plan', BLOCK_E, EDGES) : undefined;
    const edges = planned ? undefined : checkEdges(call);
    const perEdge = [planned?.edgeCount ?? 'E', 2];
    const [target, weight] = [call.inputs.float('target', perEdge), call.inputs.float('weight', perEdge)];

    if (planned) call.options.agreeWith({ ...planned.options });
    const graph = planned?.options ?? checkPlanOptions(call);
    const [[frames], [patchCount]] = [cameras.poses.shape, cameras.patches.shape];
    if (graph.t1 > frames)
      call.fail('option', `option t1 must be at most the ${frames} frames of poses, but is ${graph.t1}`);
    if (patchCount !== frames * graph.patchesPerFrame)
      call.fail(
        'shape',
        `patches must have ${graph.patchesPerFrame} for each of the ${frames} frames of poses, but has ${patchCount}`,
      );
    const iterations = call.options.integer('iterations', { min: 0, fallback: 2 });
    const lambda = call.options.number('lambda', 0, 1e30, 1e-4);
    const choice = call.options.choice('solver', ['auto', 'cholesky', 'cg'], 'auto');
    const solver = choice !== 'auto' ? choice : graph.t1 - graph.t0 <= MAX_DENSE_FRAMES ? 'cholesky' : 'cg';
    const imageSize = checkImageSize(call);
    const onProgress = call.options.callback<BundleAdjustOptions['onProgress']>('onProgress');
    const signal = call.options.signal('signal');
    signal?.throwIfAborted();

    if (solver === 'cholesky' && iterations > 0 && target.size > 0) {
      const side = 6 * (graph.t1 - graph.t0);
      call.fits([side, side], call.device.backend === 'cpu' ? 'float64' : 'float32');
    }
    if (planned && planned.endFrame > frames) await refuseLateFrames(call, planned, frames);
    const cost: number[] = [];
    const usedEdges: number[] = [];
    const report = (latest: number, used: number): void => {
      signal?.throwIfAborted();
      usedEdges.push(used);
      const iteration = cost.push(latest);
      onProgress?.({ iteration, cost: latest });
    };
    const pause = async (): Promise<void> => {
      await call.pause();
      signal?.throwIfAborted();
    };
    const problem = { target, weight, iterations, lambda, solver, imageSize, report, pause, ...cameras };
    const adjusted = await (planned
      ? adjust(call, { structure: planned, ...problem })
      : planAndAdjust(call, problem, edges as Edges, graph));
    signal?.throwIfAborted();
    return Object.assign(adjusted as Adjusted<D>, { cost, usedEdges });
  });
}
