import type { FloatType, StorageType, Tensor } from '@ops/core';
import { type Call, checkIndices } from '@ops/core/kernel';
import type { FeConvRInputs } from './check.js';

/** Visits each element of `u`, with the position of its entry in `filters`. */
function eachElement(call: Call, args: FeConvRInputs, visit: (element: number, entry: number) => void): void {
  const [, channels, x, y, z] = args.u.shape;
  const nodes = x * y * z;
  checkIndices(call, 'types', args.types, 0, args.filters.shape[0] - 1);
  const types = call.array(args.types);
  for (let item = 0, element = 0; element < args.u.size; item++) {
    for (let channel = 0; channel < channels; channel++) {
      for (let node = 0; node < nodes; node++)
        visit(element++, types[item * nodes + node] * channels + channel);
    }
  }
}

export function scaleByTypeCpu(call: Call, args: FeConvRInputs, result: Tensor<StorageType>): void {
  const u = call.array(args.u);
  const filters = call.array(args.filters);
  const out = call.array(result);
  eachElement(call, args, (element, entry) => {
    out[element] = u[element] * filters[entry];
  });
}

export function gradFiltersCpu(
  call: Call,
  args: FeConvRInputs,
  upstream: Tensor<StorageType>,
): Tensor<FloatType> {
  const u = call.array(args.u);
  const gradOut = call.array(upstream);
  const sums = new Float64Array(args.filters.size);
  eachElement(call, args, (element, entry) => {
    sums[entry] += gradOut[element] * u[element];
  });
  const gradFilters = call.empty(args.filters.shape, args.filters.dtype);
  call.array(gradFilters).set(sums);
  return gradFilters;
}
