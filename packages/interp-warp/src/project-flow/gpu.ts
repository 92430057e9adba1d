import type { FloatType, Tensor } from '@ops/core';
import type { Call, Defines, Kernel } from '@ops/core/kernel';
import fixedPointSource from '../fixed-point.wgsl';
import { tiledKernel, tiling } from '../tiles.js';
import addSource from './add.wgsl';
import backwardSource from './backward.wgsl';
import claimSource from './claim.wgsl';
import coverageSource from './coverage.wgsl';
import extendedFloatSource from './extended-float.wgsl';
import fillSource from './fill.wgsl';
import resolveSource from './resolve.wgsl';
import sumsSource from './sums.wgsl';
import tablesSource from './tables.wgsl';
import type { Project, ProjectFlowGradients } from './types.js';
import vectorsSource from './vectors.wgsl';

/** A page of coverage.wgsl has as many words as one word of its summary has bits. */
const PAGE_BITS = 32 * 32;

const claimKernel = /* @__PURE__ */ tiledKernel({
  name: 'project-claim',
  source: [claimSource, sumsSource, vectorsSource, extendedFloatSource, tablesSource, fixedPointSource],
  buffers: { depth: 'read', claims: 'write', sumU: 'write', sumV: 'write', sumWeight: 'write' },
});

const addKernel = /* @__PURE__ */ tiledKernel({
  name: 'project-add',
  source: [addSource, sumsSource, vectorsSource, extendedFloatSource, tablesSource, fixedPointSource],
  buffers: { depth: 'read', claims: 'read', sumU: 'write', sumV: 'write', sumWeight: 'write' },
});

const resolveKernel = /* @__PURE__ */ tiledKernel({
  name: 'project-resolve',
  source: [resolveSource, coverageSource, vectorsSource, extendedFloatSource, tablesSource, fixedPointSource],
  buffers: {
    depth: 'read',
    claims: 'read',
    sumU: 'read',
    sumV: 'read',
    sumWeight: 'read',
    out: 'write',
    extra: 'write',
  },
  constants: { PAGE_BITS },
});

const fillKernel = /* @__PURE__ */ tiledKernel({
  name: 'fill-holes',
  source: [fillSource, coverageSource, tablesSource],
  buffers: { coverage: 'read', out: 'write' },
  constants: { PAGE_BITS },
});

const backwardKernel = /* @__PURE__ */ tiledKernel({
  name: 'project-backward',
  source: [backwardSource, vectorsSource, extendedFloatSource, tablesSource, fixedPointSource],
  buffers: {
    depth: 'read',
    gradOut: 'read',
    out: 'read',
    totalWeight: 'read',
    gradFlow: 'write',
    gradDepth: 'write',
  },
});

/** Runs a kernel with a thread for each pixel of the flow. */
function run(
  call: Call,
  kernel: Kernel,
  { flow, depth, flowFactor = 1 }: Project,
  buffers: Record<string, Tensor | undefined>,
  more?: Defines,
): void {
  const {
    workgroups,
    params,
    defines: { COLUMNS, ROWS },
  } = tiling(flow, {}, flowFactor);
  const defines = { COLUMNS, ROWS, HAS_DEPTH: depth !== undefined, ...more };
  call.dispatch(kernel, { workgroups, buffers, params, defines });
}

function project(
  call: Call,
  args: Project,
  {
    out,
    totalWeight,
    coverage,
  }: { out: Tensor<FloatType>; totalWeight?: Tensor<'int32'>; coverage?: Tensor<'int32'> },
): void {
  const { flow, depth } = args;
  const cells = flow.size / 2;
  const claims = call.zeros([cells], 'int32');
  const [sumU, sumV, sumWeight] = [0, 1, 2].map(() => call.empty([cells, 2], 'int32'));
  const buffers = { flow, depth, claims, sumU, sumV, sumWeight, out, extra: totalWeight ?? coverage };
  run(call, claimKernel, args, buffers);
  run(call, addKernel, args, buffers);
  run(call, resolveKernel, args, buffers, {
    KEEP_WEIGHT: totalWeight !== undefined,
    FILL: coverage !== undefined,
  });
  for (const table of [claims, sumU, sumV, sumWeight]) table.dispose();
}

export function projectFlowGpu(call: Call, args: Project, fillHoles: boolean, out: Tensor<FloatType>): void {
  // Each pixel has a bit in the order of rows and one in the order of columns. Each page has a word of summary.
  const pages = 2 * Math.ceil(out.size / 2 / PAGE_BITS);
  const coverage = fillHoles ? call.zeros([pages * (PAGE_BITS / 32 + 1)], 'int32') : undefined;
  project(call, args, { out, coverage });
  if (coverage) run(call, fillKernel, args, { flow: args.flow, coverage, out });
}

export function projectFlowBackwardGpu(
  call: Call,
  args: Project,
  gradOut: Tensor<FloatType>,
  { gradFlow, gradDepth }: Partial<ProjectFlowGradients>,
): void {
  const { shape, dtype } = args.flow;
  const forward = { out: call.empty(shape, dtype), totalWeight: call.empty(shape.with(1, 1), 'int32') };
  project(call, args, forward);
  const wanted = { WANT_FLOW: gradFlow !== undefined, WANT_DEPTH: gradDepth !== undefined };
  run(
    call,
    backwardKernel,
    args,
    { flow: args.flow, depth: args.depth, gradOut, ...forward, gradFlow, gradDepth },
    wanted,
  );
}
