import type { Device, FloatType, HostData, Tensor } from '@ops/core';

export interface HostTensor {
  data: Exclude<HostData, readonly number[] | BigInt64Array | BigUint64Array>;
  shape: readonly number[];
}

export type HostTensors = Record<string, HostTensor>;

/** Any operator: the names of its inputs and options are known only at run time here. */
export type Operator = (inputs: never, options: never) => unknown;

export function upload(
  device: Device,
  tensors: HostTensors,
  float: FloatType = 'float32',
): Record<string, Tensor> {
  const uploaded = Object.entries(tensors).map(([name, { data, shape }]) => {
    const isFloat = data instanceof Float32Array || data instanceof Float64Array;
    return [name, device.tensor(data, shape, isFloat ? float : 'int32')];
  });
  return Object.fromEntries(uploaded);
}

const isTensor = (value: unknown): value is Tensor =>
  typeof (value as Tensor | undefined)?.read === 'function';

/** The tensors of a result by name. A lone tensor is called `out`. */
function tensorsOf(result: unknown): [string, Tensor][] {
  return isTensor(result)
    ? [['out', result]]
    : Object.entries(result as object).filter(([, value]) => isTensor(value));
}

/** Those of a solver's results that are arrays of rows. */
function matricesOf(result: unknown): [string, HostTensor][] {
  return Object.entries(result as Record<string, number[][]>)
    .filter(([, rows]) => Array.isArray(rows?.[0]))
    .map(([name, rows]) => [
      name,
      { data: Float64Array.from(rows.flat()), shape: [rows.length, rows[0].length] },
    ]);
}

export async function download(result: unknown): Promise<HostTensors> {
  const reads = tensorsOf(result).map(async ([name, tensor]) => [
    name,
    { data: await tensor.read(), shape: tensor.shape },
  ]);
  return Object.fromEntries([...(await Promise.all(reads)), ...matricesOf(result)]);
}

/** Disposes a tensor, a plan, or an object of them. */
export function disposeResult(result: unknown): void {
  const whole = result as Partial<Tensor>;
  if (whole.dispose) whole.dispose();
  else for (const part of Object.values(whole)) disposeResult(part);
}

/** Runs an operator from host data to host data, and leaves nothing on the device. One without inputs is given the device. */
export async function run(
  device: Device,
  operator: Operator,
  inputs: HostTensors,
  options?: object,
  float?: FloatType,
): Promise<HostTensors> {
  const tensors = upload(device, inputs, float);
  let result: unknown = {};
  try {
    result = await operator((Object.keys(inputs).length > 0 ? tensors : device) as never, options as never);
    return await download(result);
  } finally {
    disposeResult([tensors, result]);
  }
}
