import type { Tensor } from '../../api.js';
import type { Call } from '../call.js';
import type { Fault, Kernel } from '../kernel.js';
import checkSource from './check.wgsl';

const INDICES_PER_GROUP = 1024;

const checkKernel = {
  name: 'check-indices',
  source: [checkSource],
  params: { count: 'u32', min: 'i32', max: 'i32' },
  buffers: { indices: 'read' },
  constants: { INDICES_PER_GROUP },
  reportsFaults: true,
} as const satisfies Kernel;

/** The fault of an element of `indices` outside `min` to `max`, for a kernel that checks as it goes. */
export function indexFault(name: string, indices: Tensor<'int32'>, min: number, max: number): Fault {
  // Only the shape is kept, so that a pending check does not hold the tensor.
  const { shape } = indices;
  return {
    code: 'index',
    describe(position: number): string {
      const coordinates = shape.map((length, axis) => {
        const stride = shape.slice(axis + 1).reduce((a, b) => a * b, 1);
        return Math.floor(position / stride) % length;
      });
      return `${name}[${coordinates.join(', ')}] (element ${position}) is outside the range ${min} to ${max}`;
    },
  };
}

/** Fails the call at the first element outside `min` to `max`: at once on the CPU, at the next read on the GPU. */
export function checkIndices(
  call: Call,
  name: string,
  indices: Tensor<'int32'>,
  min: number,
  max: number,
): void {
  const fault = indexFault(name, indices, min, max);
  if (call.device.backend === 'cpu') {
    const position = call.array(indices).findIndex((index) => index < min || index > max);
    if (position >= 0) call.raise(fault, position);
    return;
  }
  call.dispatch(checkKernel, {
    workgroups: Math.ceil(indices.size / INDICES_PER_GROUP),
    buffers: { indices },
    params: { count: indices.size, min, max },
    faults: [fault],
  });
}
