// Small operators written with the public kernel API, as an outsider would.
import { indexFault, operate, operateAsync } from '@ops/core/kernel';

const takeKernel = {
  name: 'take',
  source: [
    `struct Params { count: u32, limit: u32, factor: f32 }
    @group(0) @binding(0) var<uniform> params: Params;
    @group(0) @binding(1) var<storage, read> values: array<f32>;
    @group(0) @binding(2) var<storage, read> indices: array<u32>;
    @group(0) @binding(3) var<storage, read_write> out: array<f32>;
    @compute @workgroup_size(1)
    fn main(group: Group) {
      let i = groupIndex(group);
      if (i >= params.count) { return; }
      if (indices[i] >= params.limit) { reportFault(0, i); } else { out[i] = params.factor * values[indices[i]]; }
    }`,
  ],
  params: { count: 'u32', limit: 'u32', factor: 'f32' },
  buffers: { values: 'read', indices: 'read', out: 'write' },
  reportsFaults: true,
};

const signature = { name: 'take', inputs: ['values', 'indices'], options: ['factor'] };

const check = (call) => ({
  values: call.inputs.float('values', ['N']),
  indices: call.inputs.int('indices', ['M']),
  factor: call.options.integer('factor', { min: -9, max: 9, fallback: 1 }),
});

function compute(call, { values, indices, factor }) {
  const out = call.empty(indices.shape, values.dtype);
  const fault = indexFault('indices', indices, 0, values.size - 1);
  if (call.device.backend === 'cpu') {
    call.array(indices).forEach((index, i) => {
      call.array(out)[i] = factor * (call.array(values)[index] ?? call.raise(fault, i));
    });
  } else {
    const params = { count: out.size, limit: values.size, factor };
    call.dispatch(takeKernel, {
      workgroups: out.size,
      buffers: { values, indices, out },
      params,
      faults: [fault],
    });
  }
  return out;
}

/** out[i] = factor * values[indices[i]] */
export const take = (inputs, options?) =>
  operate(signature, inputs, options, (call) => compute(call, check(call)));

const TAKEN = { madeBy: 'planTake' };

/** Takes once, waits, then takes again from its inputs and keeps that in a plan. */
export const planTake = (inputs) =>
  operateAsync({ ...signature, name: 'planTake' }, inputs, {}, async (call) => {
    const args = check(call);
    await call.read(compute(call, args));
    const taken = compute(call, args);
    return call.plan(TAKEN, { taken }, { taken });
  });

export const takePlanned = (inputs) =>
  operate({ name: 'takePlanned', inputs: ['plan', 'indices'], options: [] }, inputs, {}, (call) => {
    const { taken } = call.inputs.plan('plan', TAKEN);
    return compute(call, { values: taken, indices: call.inputs.int('indices', ['M']), factor: 1 });
  });

export const floats = (device, ...values) => device.tensor(values, [values.length]);
export const ints = (device, ...values) => device.tensor(values, [values.length], 'int32');
export const read = async (tensor, range?) => [...(await tensor.read(range))];
