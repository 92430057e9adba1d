import type { FloatType, Tensor } from '@ops/core';
import type { Call } from '@ops/core/kernel';
import { itemsOf, landingsOf } from '../landings.js';
import type { Project, ProjectFlowGradients } from './types.js';

/** In one batch item's projection, a pixel whose total weight is 0 is a hole. */
interface Projection {
  totals: Float64Array;
  /** This holds the plane of u, then that of v. */
  mean: Float64Array;
  /** Visits each live pixel once for each of its four targets, repeats included. */
  eachTarget(visit: (pixel: number, target: number, weight: number, u: number, v: number) => void): void;
}

function project(call: Call, { flow, depth, flowFactor }: Project, item: number): Projection {
  const [, , height, width] = flow.shape;
  const pixels = height * width;
  const { u, v, x, y, within } = landingsOf(call, flow, item, flowFactor);
  const weights = depth && call.array(depth).subarray(item * pixels);
  const eachTarget: Projection['eachTarget'] = (visit) => {
    for (let pixel = 0; pixel < pixels; pixel++) {
      const weight = weights ? weights[pixel] : 1;
      if (!(within(pixel) && weight > 0 && weight < Infinity)) continue;
      for (let corner = 0; corner < 4; corner++) {
        const column = Math.min(Math.floor(x[pixel]) + (corner & 1), width - 1);
        const row = Math.min(Math.floor(y[pixel]) + (corner >> 1), height - 1);
        visit(pixel, row * width + column, weight, u[pixel], v[pixel]);
      }
    }
  };

  const totals = new Float64Array(pixels);
  const weighted = new Float64Array(2 * pixels);
  eachTarget((_, target, weight, u, v) => {
    totals[target] += weight;
    weighted[target] -= weight * u;
    weighted[pixels + target] -= weight * v;
  });
  return { totals, mean: weighted.map((sum, at) => sum / (totals[at % pixels] || 1)), eachTarget };
}

/** Sweeps each row and column both ways, handing every hole the last reached pixel that the sweep passed. */
function fillHolesOf({ totals, mean }: Projection, height: number, width: number): void {
  const pixels = height * width;
  const neighbours = new Uint8Array(pixels);
  const sweep = (start: number, step: number, length: number): void => {
    for (let pixel = start, last = -1; pixel !== start + step * length; pixel += step) {
      if (totals[pixel] > 0) last = pixel;
      if (last < 0 || last === pixel) continue;
      mean[pixel] += mean[last];
      mean[pixels + pixel] += mean[pixels + last];
      neighbours[pixel]++;
    }
  };
  for (let row = 0; row < height; row++) {
    sweep(row * width, 1, width);
    sweep((row + 1) * width - 1, -1, width);
  }
  for (let column = 0; column < width; column++) {
    sweep(column, width, height);
    sweep(pixels - width + column, -width, height);
  }
  for (let at = 0; at < mean.length; at++) mean[at] /= neighbours[at % pixels] || 1;
}

export function projectFlowCpu(call: Call, args: Project, fillHoles: boolean, out: Tensor<FloatType>): void {
  const [, , height, width] = out.shape;
  for (let item = 0; item < itemsOf(args.flow); item++) {
    const projection = project(call, args, item);
    if (fillHoles) fillHolesOf(projection, height, width);
    call.array(out).set(projection.mean, 2 * item * height * width);
  }
}

export function projectFlowBackwardCpu(
  call: Call,
  args: Project,
  upstream: Tensor<FloatType>,
  grads: Partial<ProjectFlowGradients>,
): void {
  const [, , height, width] = upstream.shape;
  const pixels = height * width;
  for (let item = 0; item < itemsOf(args.flow); item++) {
    const { totals, mean, eachTarget } = project(call, args, item);
    const gradOut = call.array(upstream).subarray(2 * item * pixels);
    const gradFlow = new Float64Array(2 * pixels);
    const gradDepth = new Float64Array(pixels);
    eachTarget((pixel, target, weight, u, v) => {
      const byU = gradOut[target] / totals[target];
      const byV = gradOut[pixels + target] / totals[target];
      gradFlow[pixel] -= weight * byU;
      gradFlow[pixels + pixel] -= weight * byV;
      gradDepth[pixel] -= byU * (u + mean[target]) + byV * (v + mean[pixels + target]);
    });
    if (grads.gradFlow) call.array(grads.gradFlow).set(gradFlow, 2 * item * pixels);
    if (grads.gradDepth) call.array(grads.gradDepth).set(gradDepth, item * pixels);
  }
}
