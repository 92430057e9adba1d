import type { FloatType, Tensor } from '@ops/core';
import { type Call, type Kernel, searchSource, stableSort } from '@ops/core/kernel';
import { edgesGpu } from '../graph/edges.js';
import { WORKGROUP_SIZE, workgroupsFor } from '../workgroup.js';
import degreesSource from './degrees.wgsl';
import { OFFSET_FAULT } from './fault.js';
import normaliseSource from './normalise.wgsl';
import offsetsSource from './offsets.wgsl';
import trackMaxSource from './track-max.wgsl';

const offsetsKernel = {
  name: 'offsets',
  source: [offsetsSource, trackMaxSource],
  params: { count: 'u32', dimensions: 'u32' },
  buffers: { sources: 'read', targets: 'read', positions: 'read', pseudo: 'write', largest: 'write' },
  constants: { WORKGROUP_SIZE },
  reportsFaults: true,
} as const satisfies Kernel;

const degreesKernel = {
  name: 'degrees',
  source: [degreesSource, trackMaxSource, /* @__PURE__ */ searchSource('below')],
  params: { count: 'u32' },
  buffers: { targets: 'read', order: 'read', pseudo: 'write', largest: 'write' },
  constants: { WORKGROUP_SIZE },
} as const satisfies Kernel;

const normaliseKernel = {
  name: 'normalise',
  source: [normaliseSource],
  params: { count: 'u32' },
  buffers: { largest: 'read', pseudo: 'write' },
  constants: { WORKGROUP_SIZE },
} as const satisfies Kernel;

type Floats = Tensor<FloatType>;

export function cartesianGpu(
  call: Call,
  edgeIndex: Tensor<'int32'>,
  positions: Floats,
  pseudo: Floats,
): void {
  const [nodes, dimensions] = positions.shape;
  const [count, workgroups] = [pseudo.size, workgroupsFor(pseudo.size)];
  const largest = call.zeros([1], 'int32');
  call.dispatch(offsetsKernel, {
    workgroups,
    buffers: { positions, pseudo, largest, ...edgesGpu(call, edgeIndex, nodes) },
    params: { count, dimensions },
    faults: [OFFSET_FAULT],
  });
  call.dispatch(normaliseKernel, {
    workgroups,
    buffers: { largest, pseudo },
    params: { count },
    defines: { SIGNED: true },
  });
}

export function inDegreeGpu(call: Call, edgeIndex: Tensor<'int32'>, nodes: number, pseudo: Floats): void {
  const [count, workgroups] = [pseudo.size, workgroupsFor(pseudo.size)];
  const { keys: targets, values: order } = stableSort(call, edgesGpu(call, edgeIndex, nodes).targets, nodes);
  const largest = call.zeros([1], 'int32');
  call.dispatch(degreesKernel, {
    workgroups,
    buffers: { targets, order, pseudo, largest },
    params: { count },
  });
  call.dispatch(normaliseKernel, {
    workgroups,
    buffers: { largest, pseudo },
    params: { count },
    defines: { SIGNED: false },
  });
}
