import type { FloatType, Tensor } from '@ops/core';
import type { Call, Defines, Kernel } from '@ops/core/kernel';
import fixedPointSource from '../fixed-point.wgsl';
import { TILE_PARAMS, tiling } from '../tiles.js';
import tilesSource from '../tiles.wgsl';
import addSource from './add.wgsl';
import backwardSource from './backward.wgsl';
import claimSource from './claim.wgsl';
import coverageSource from './coverage.wgsl';
import fillSource from './fill.wgsl';
import type { ProjectFlowGradients, ProjectFlowInputs } from './index.js';
import resolveSource from './resolve.wgsl';
import tablesSource from './tables.wgsl';
import vectorsSource from './vectors.wgsl';

const claimKernel = {
  name: 'project-claim',
  source: [claimSource, vectorsSource, tablesSource, fixedPointSource, tilesSource],
  params: TILE_PARAMS,
  buffers: {
    flow: 'read',
    depth: 'read',
    scales: 'write',
    mass: 'write',
    momentumLow: 'write',
    momentumHigh: 'write',
  },
} as const satisfies Kernel;

const addKernel = {
  name: 'project-add',
  source: [addSource, vectorsSource, tablesSource, fixedPointSource, tilesSource],
  params: TILE_PARAMS,
  buffers: {
    flow: 'read',
    depth: 'read',
    scales: 'read',
    mass: 'write',
    momentumLow: 'write',
    momentumHigh: 'write',
  },
} as const satisfies Kernel;

const resolveKernel = {
  name: 'project-resolve',
  source: [resolveSource, coverageSource, tablesSource, fixedPointSource, tilesSource],
  params: TILE_PARAMS,
  buffers: {
    flow: 'read',
    totalMass: 'write',
    scales: 'read',
    mass: 'read',
    momentumLow: 'read',
    momentumHigh: 'read',
    out: 'write',
    coverage: 'write',
  },
} as const satisfies Kernel;

const fillKernel = {
  name: 'fill-holes',
  source: [fillSource, coverageSource, tablesSource, tilesSource],
  params: TILE_PARAMS,
  buffers: { flow: 'read', coverage: 'read', out: 'write' },
} as const satisfies Kernel;

const backwardKernel = {
  name: 'project-backward',
  source: [backwardSource, vectorsSource, tablesSource, fixedPointSource, tilesSource],
  params: TILE_PARAMS,
  buffers: {
    flow: 'read',
    depth: 'read',
    gradOut: 'read',
    out: 'read',
    totalMass: 'read',
    gradFlow: 'write',
    gradDepth: 'write',
  },
} as const satisfies Kernel;

const ROWS = { claim: 1, add: 1, resolve: 1, fill: 1 };

/** Runs a kernel over the pixels of the flow, its threads taking `rows` each. */
function run(
  call: Call,
  kernel: Kernel,
  rows: number,
  buffers: ProjectFlowInputs & Record<string, Tensor | undefined>,
  more?: Defines,
): void {
  const { workgroups, params, defines } = tiling(buffers.flow, rows);
  call.dispatch(kernel, {
    workgroups,
    buffers,
    params,
    defines: { ...defines, HAS_DEPTH: buffers.depth !== undefined, ...more },
  });
}

function project(
  call: Call,
  { flow, depth }: ProjectFlowInputs,
  results: { out: Tensor<FloatType>; totalMass?: Tensor<FloatType>; coverage?: Tensor<'int32'> },
): void {
  const scales = call.zeros(flow.shape.with(1, 1), 'int32');
  const [mass, momentumLow, momentumHigh] = [0, 1, 2].map(() => call.empty(flow.shape, 'int32'));
  const buffers = { flow, depth, scales, mass, momentumLow, momentumHigh, ...results };
  run(call, claimKernel, ROWS.claim, buffers);
  run(call, addKernel, ROWS.add, buffers);
  run(call, resolveKernel, ROWS.resolve, buffers, {
    KEEP_MASS: results.totalMass !== undefined,
    FILL: results.coverage !== undefined,
  });
  for (const table of [scales, mass, momentumLow, momentumHigh]) table.dispose();
}

export function projectFlowGpu(
  call: Call,
  args: ProjectFlowInputs,
  fillHoles: boolean,
  out: Tensor<FloatType>,
): void {
  // Two bits per pixel in pages of 32 words, and a word of summary per page: see coverage.wgsl.
  const coverage = fillHoles ? call.zeros([2 * 33 * Math.ceil(out.size / 2 / 1024)], 'int32') : undefined;
  project(call, args, { out, coverage });
  if (coverage) run(call, fillKernel, ROWS.fill, { ...args, coverage, out });
}

export function projectFlowBackwardGpu(
  call: Call,
  args: ProjectFlowInputs,
  gradOut: Tensor<FloatType>,
  grads: Partial<ProjectFlowGradients>,
): void {
  const { shape, dtype } = args.flow;
  const forward = { out: call.empty(shape, dtype), totalMass: call.empty(shape.with(1, 1), dtype) };
  project(call, args, forward);
  const wanted = { WANT_FLOW: grads.gradFlow !== undefined, WANT_DEPTH: grads.gradDepth !== undefined };
  run(call, backwardKernel, 1, { ...args, gradOut, ...forward, ...grads }, wanted);
}
