import type { Device, Plan, Tensor } from '@ops/core';
import { disposeResult, download, type HostTensors, type Operator, upload } from '../host.js';

/** One call of an operator. */
export interface Sample {
  operator: Operator;
  inputs: HostTensors;
  options?: object;
  /** What makes its input `plan`, if it takes one. */
  plan?: Sample;
  /** It takes `signal` and `onProgress`, and runs more than one iteration. */
  solves?: boolean;
}

export type Loaded = Record<string, Tensor | Plan>;

export const gpuOf = (device: Device): GPUDevice => device.gpuDevice as GPUDevice;

export const invoke = ({ operator, options }: Sample, loaded: Loaded): unknown =>
  operator(loaded as never, options as never);

export async function load(device: Device, { inputs, plan }: Sample): Promise<Loaded> {
  if (!plan) return upload(device, inputs);
  const geometry = upload(device, plan.inputs);
  try {
    return { plan: (await invoke(plan, geometry)) as Plan, ...upload(device, inputs) };
  } finally {
    disposeResult(geometry);
  }
}

/** The results of a call on inputs that are disposed as soon as it has returned. */
export async function settle(sample: Sample, loaded: Loaded): Promise<HostTensors> {
  let result: unknown = {};
  try {
    const pending = invoke(sample, loaded);
    disposeResult(loaded);
    result = await pending;
    return await download(result);
  } finally {
    disposeResult([loaded, result]);
  }
}

export async function runSample(device: Device, sample: Sample): Promise<HostTensors> {
  return settle(sample, await load(device, sample));
}
