import type { FloatType, Tensor } from '@ops/core';
import { type Call, checkIndices } from '@ops/core/kernel';
import { STENCIL } from '../filters/tables.js';
import { countOf, eachGridPoint, indexAt, TAPS } from '../grid.js';
import type { Stencil } from './check.js';

/** The adjoint looks the other way, takes the neighbour's type, and swaps the two directions. */
export function stencilCpu(call: Call, stencil: Stencil, result: Tensor<FloatType>): void {
  const { boundary, adjoint } = stencil;
  checkIndices(call, 'types', stencil.types, 0, stencil.filters.shape[0] - 1);
  // The other axes of an empty field may be of any length.
  if (result.size === 0) return;
  const [field, filters, out] = [stencil.field, stencil.filters, result].map((tensor) => call.array(tensor));
  const types = call.array(stencil.types);
  const [batch, channels, ...size] = result.shape;
  const nodes = countOf(size);
  const [sign, outStride, inStride] = adjoint ? [-1, 27, 81] : [1, 81, 27];
  const sums = new Float64Array(channels);

  for (let item = 0; item < batch; item++) {
    eachGridPoint(size, (node, x, y, z) => {
      sums.fill(0);
      for (let tap = 0; tap < 27; tap++) {
        const [dx, dy, dz] = TAPS[tap];
        const neighbour = indexAt(size, x + sign * dx, y + sign * dy, z + sign * dz, boundary);
        if (neighbour < 0) continue;
        const block = types[item * nodes + (adjoint ? neighbour : node)] * STENCIL + tap;
        for (let first = 0; first < channels; first += 3) {
          const at = (item * channels + first) * nodes + neighbour;
          const [u0, u1, u2] = [field[at], field[at + nodes], field[at + 2 * nodes]];
          for (let a = 0, row = block; a < 3; a++, row += outStride) {
            sums[first + a] +=
              filters[row] * u0 + filters[row + inStride] * u1 + filters[row + 2 * inStride] * u2;
          }
        }
      }
      for (let channel = 0; channel < channels; channel++)
        out[(item * channels + channel) * nodes + node] = sums[channel];
    });
  }
}
