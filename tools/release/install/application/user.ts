// The globals of WebGPU come with the core, on every version of TypeScript.
import { createDevice, type Tensor } from '@ops/core';
import { warp } from '@ops/interp-warp';

const adapter = (await navigator.gpu.requestAdapter()) as GPUAdapter;
const gpuDevice: GPUDevice = await adapter.requestDevice();
const device = await createDevice({ gpuDevice });
const buffer: GPUBuffer = gpuDevice.createBuffer({ size: 16, usage: GPUBufferUsage.STORAGE });
const image = device.wrap(buffer, [1, 1, 1, 4], 'float32');
using warped: Tensor = warp({ image, flow: device.zeros([1, 2, 1, 4]) });

export const context: GPUCanvasContext | null = document.createElement('canvas').getContext('webgpu');
export const shape: readonly number[] = warped.shape;

// These fail only if the types are real, and not `any`.
// @ts-expect-error
createDevice({ gpuDevice: buffer });
// @ts-expect-error
warp({ image });
