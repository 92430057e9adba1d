import type { FloatType, Tensor } from '@ops/core';
import type { Call, Kernel } from '@ops/core/kernel';
import { elementOf, quadsOf, widthOf } from '../tiles/rows.js';
import { runInSpans } from '../tiles/spans.js';
import { DEPTH, productSources, spansFor, tileCount, tilingFor } from '../tiles/tiling.js';
import gradStackSource from './grad-stack.wgsl';
import gradXSource from './grad-x.wgsl';
import gradsSource from './grads.wgsl';
import spreadSource from './spread.wgsl';
import stackSource from './stack.wgsl';
import weightsSource from './weights.wgsl';

const PARAMS = {
  nodes: 'u32',
  ins: 'u32',
  outs: 'u32',
  matrices: 'u32',
  slots: 'u32',
  stagesPerSpan: 'u32',
} as const;
const WEIGHTS = { weight: 'outs', rootWeight: 'outs' } as const;
const GRADS = { gradSpread: 'outs', gradOut: 'outs' } as const;

const spreadKernel = {
  name: 'spread',
  source: [spreadSource, weightsSource, stackSource, ...productSources({ x: 'ins', ...WEIGHTS }, 'passed')],
  params: PARAMS,
  buffers: { x: 'read', weight: 'read', rootWeight: 'read', out: 'write' },
} as const satisfies Kernel;

const gradXKernel = {
  name: 'grad-x',
  source: [
    gradXSource,
    weightsSource,
    gradsSource,
    stackSource,
    ...productSources({ ...GRADS, ...WEIGHTS }, 'ins'),
  ],
  params: PARAMS,
  buffers: { gradSpread: 'read', gradOut: 'read', weight: 'read', rootWeight: 'read', out: 'write' },
} as const satisfies Kernel;

const gradStackKernel = {
  name: 'grad-stack',
  source: [gradStackSource, gradsSource, stackSource, ...productSources({ x: 'ins', ...GRADS }, 'outs')],
  params: PARAMS,
  buffers: { x: 'read', gradSpread: 'read', gradOut: 'read', out: 'write' },
} as const satisfies Kernel;

/** Below so many multiply-adds, the narrowest tiles finish first: there are more of them, with less code to load. */
const SMALL_PRODUCT = 2 ** 26;
const SHORT_SUM = 64;
const FEW_ROWS = 64;

type Floats = Tensor<FloatType>;

/** The matrices that every node is multiplied by, and the tensors of that product and of its gradient. */
export interface Stack {
  x: Floats;
  weight: Floats | undefined;
  rootWeight: Floats | undefined;
  /** [N · K, Mout], beside `weight`. */
  gradSpread?: Floats;
  gradOut?: Floats;
}

function sizesOf({
  x,
  weight,
  rootWeight,
}: Stack): Omit<Record<keyof typeof PARAMS, number>, 'stagesPerSpan'> {
  const [matrices, ins, outs] = weight?.shape ?? [0, ...(rootWeight as Floats).shape];
  return { nodes: x.shape[0], ins, outs, matrices, slots: rootWeight ? matrices + 1 : matrices };
}

function multiply(
  call: Call,
  kernel: Kernel,
  stack: Stack,
  [rows, columns, terms]: number[],
  head: Floats,
  tail?: Floats,
): void {
  const { x, weight, rootWeight, gradSpread, gradOut } = stack;
  const { nodes, ins, outs, matrices, slots } = sizesOf(stack);
  // After short sums, storing a float at a time takes longest, and more threads hide that better.
  const widest =
    rows * columns * terms < SMALL_PRODUCT ? 16 : terms <= SHORT_SUM && columns % 4 > 0 ? 32 : columns;
  // With few rows or short sums, loads and stores outweigh the arithmetic.
  const thin = rows <= FEW_ROWS || terms <= SHORT_SUM;
  const tiling = tilingFor(rows, Math.min(columns, widest), ins, outs, thin);
  const rowLength = head.shape[head.shape.length - 1];
  const tiles = tileCount(tiling, rows, columns);
  const dispatch = (out: Floats, spans: number, stagesPerSpan: number): void =>
    call.dispatch(kernel, {
      workgroups: tiles * spans,
      buffers: { x, weight, rootWeight, gradSpread, gradOut, out },
      params: { nodes, ins, outs, matrices, slots, stagesPerSpan },
      defines: { PASSED_WIDTH: widthOf(rowLength), Passed: elementOf(rowLength), ...tiling },
    });
  runInSpans(
    call,
    { stages: Math.ceil(terms / DEPTH), mostSpans: spansFor(tiling, tiles), dispatch },
    head,
    tail,
  );
}

/** Row n · K + k is node n times matrix k. Then follow the N rows of the root term. For `packed`, see rows.ts. */
export function spread(call: Call, stack: Stack, packed: boolean): Floats {
  const { nodes, ins, outs, slots } = sizesOf(stack);
  const out = call.empty([nodes * slots, packed ? 4 * quadsOf(outs) : outs], stack.x.dtype);
  multiply(call, spreadKernel, stack, [nodes, 4 * quadsOf(outs) * slots, ins], out);
  return out;
}

export function gradXOfSpread(call: Call, stack: Stack): Floats {
  const { nodes, ins, outs, slots } = sizesOf(stack);
  const gradX = call.empty([nodes, ins], stack.x.dtype);
  multiply(call, gradXKernel, stack, [nodes, ins, 4 * quadsOf(outs) * slots], gradX);
  return gradX;
}

/** The gradients of the stack's one or two tensors, in their order. */
export function gradStack(call: Call, stack: Stack): Floats[] {
  const { nodes, ins, outs, slots } = sizesOf(stack);
  const grads = [stack.weight, stack.rootWeight].flatMap((tensor) =>
    tensor ? call.empty(tensor.shape, tensor.dtype) : [],
  );
  multiply(call, gradStackKernel, stack, [ins, 4 * quadsOf(outs) * slots, nodes], grads[0], grads[1]);
  return grads;
}
