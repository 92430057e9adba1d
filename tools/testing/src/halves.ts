import { createDevice, type Device, type Tensor } from '@ops/core';
import { crampedDevice } from './devices.js';
import { disposeResult, type HostTensors, type Operator } from './host.js';

/** Of a result that is rounded to float16 once, in either direction. */
export const HALF_TOLERANCE = 2 ** -10;

/** An operator that adds `halves` to its inputs: as float16 where the device has it, else as float32. */
export function withHalves(operator: Operator, halves: HostTensors): Operator {
  return async (inputs: Record<string, Tensor>, options) => {
    const [{ device }] = Object.values(inputs);
    const dtype = device.features.float16 ? 'float16' : 'float32';
    const tensors = Object.fromEntries(
      Object.entries(halves).map(([name, { data, shape }]) => [name, device.tensor(data, shape, dtype)]),
    );
    try {
      return await operator({ ...inputs, ...tensors } as never, options);
    } finally {
      disposeResult(tensors);
    }
  };
}

/** A `crampedDevice` that has float16, if the adapter does. */
export async function crampedHalfDevice(bindingBytes: number): Promise<Device> {
  const [cramped, { gpuDevice }] = [await crampedDevice(bindingBytes), await createDevice()];
  Object.defineProperty(gpuDevice, 'limits', { value: cramped.gpuDevice?.limits });
  cramped.dispose();
  return createDevice({ gpuDevice });
}
