import { REFINE } from '../settings.js';
import { clamp, colorDistance, Image, norm } from './image.js';
import type { ImagePair } from './match.js';

/** A sum of squared constraints (x·du + y·dv + t)² on the step (du, dv), as its six coefficients. */
class MotionTensor {
  xx = 0;
  xy = 0;
  yy = 0;
  xt = 0;
  yt = 0;
  tt = 0;

  add(x: number, y: number, t: number): void {
    this.xx += x * x;
    this.xy += x * y;
    this.yy += y * y;
    this.xt += x * t;
    this.yt += y * t;
    this.tt += t * t;
  }

  addScaled(other: MotionTensor, scale: number): this {
    this.xx += scale * other.xx;
    this.xy += scale * other.xy;
    this.yy += scale * other.yy;
    this.xt += scale * other.xt;
    this.yt += scale * other.yt;
    this.tt += scale * other.tt;
    return this;
  }

  /** Adds constraints divided by their slope, so that the residual is in pixels. */
  addNormalized(other: MotionTensor, flatSlope: number): this {
    return this.addScaled(other, 1 / (other.xx + other.yy + flatSlope ** 2));
  }

  /** The weight that turns the squared residual into a robust penalty at this step. */
  robustWeight(du: number, dv: number): number {
    const { xx, xy, yy, xt, yt, tt } = this;
    const squared = xx * du * du + yy * dv * dv + 2 * (xy * du * dv + xt * du + yt * dv) + tt;
    return 1 / Math.sqrt(Math.max(squared, 0) + REFINE.DATA_EPSILON ** 2);
  }
}

/** The constancy of color and of its gradient at one pixel. A vector that leaves the frame has neither. */
function linearize(
  [from, to]: ImagePair,
  flow: Image,
  x: number,
  y: number,
): Record<'color' | 'gradient', MotionTensor> {
  const [u, v] = flow.vector(x, y);
  const [color, across, down] = [new MotionTensor(), new MotionTensor(), new MotionTensor()];
  for (let channel = 0; channel < 3 && to.covers(x + u, y + v); channel++) {
    // Both are 3×3 in row order.
    const mean: number[] = [];
    const change: number[] = [];
    for (let tapY = y - 1; tapY <= y + 1; tapY++) {
      for (let tapX = x - 1; tapX <= x + 1; tapX++) {
        const before = from.at(tapX, tapY, channel);
        const after = to.bilinear(tapX + u, tapY + v, channel);
        mean.push((before + after) / 2);
        change.push(after - before);
      }
    }
    const dxy = (mean[0] - mean[2] - mean[6] + mean[8]) / 4;
    color.add((mean[5] - mean[3]) / 2, (mean[7] - mean[1]) / 2, change[4]);
    across.add(mean[3] - 2 * mean[4] + mean[5], dxy, (change[5] - change[3]) / 2);
    down.add(dxy, mean[1] - 2 * mean[4] + mean[7], (change[7] - change[1]) / 2);
  }
  const { COLOR_FLOOR, GRADIENT_FLOOR } = REFINE;
  return {
    color: new MotionTensor().addNormalized(color, COLOR_FLOOR),
    gradient: new MotionTensor().addNormalized(across, GRADIENT_FLOOR).addNormalized(down, GRADIENT_FLOOR),
  };
}

const ACROSS = [-1, 1, 0, 0];
const DOWN = [0, 0, -1, 1];

/** Minimizes both robust data terms plus the flow's total variation, by red-black over-relaxation. */
export function refine(images: ImagePair, start: Image, iterations: number): Image {
  const { COLOR_WEIGHT, GRADIENT_WEIGHT, SMOOTH_EPSILON, EDGE_FALLOFF, OVER_RELAXATION, MAX_STEP, DAMPING } =
    REFINE;
  const terms: ReturnType<typeof linearize>[] = [];
  start.eachPixel((x, y) => terms.push(linearize(images, start, x, y)));
  const couplings = Image.of(start, 4, (x, y) =>
    ACROSS.map((dx, side) => {
      const edge = colorDistance(images[0].color(x, y), images[0].color(x + dx, y + DOWN[side]));
      return start.covers(x + dx, y + DOWN[side]) ? Math.exp(-EDGE_FALLOFF * edge) : 0;
    }),
  );
  const flow = new Image(start, 2, start.data.slice());

  const relax = (x: number, y: number, epsilon: number): void => {
    const i = flow.offset(x, y);
    const u = start.data[i];
    const v = start.data[i + 1];
    const du = flow.data[i] - u;
    const dv = flow.data[i + 1] - v;
    const { color, gradient } = terms[y * flow.width + x];
    const robust = color.robustWeight(du, dv);
    const system = new MotionTensor()
      .addScaled(color, (COLOR_WEIGHT * robust) / (1 + REFINE.OUTLIER_FALLOFF / robust))
      .addScaled(gradient, GRADIENT_WEIGHT * gradient.robustWeight(du, dv));
    let diagonal = DAMPING;
    let rightU = -system.xt;
    let rightV = -system.yt;
    for (let side = 0; side < 4; side++) {
      const j = flow.offset(x + ACROSS[side], y + DOWN[side]);
      const gap = norm(flow.data[j] - flow.data[i], flow.data[j + 1] - flow.data[i + 1], epsilon);
      const weight = couplings.at(x, y, side) / gap;
      diagonal += weight;
      rightU += weight * (flow.data[j] - u);
      rightV += weight * (flow.data[j + 1] - v);
    }
    const xx = system.xx + diagonal;
    const yy = system.yy + diagonal;
    const determinant = xx * yy - system.xy ** 2;
    const solvedU = (yy * rightU - system.xy * rightV) / determinant;
    const solvedV = (xx * rightV - system.xy * rightU) / determinant;
    flow.data[i] = u + clamp(du + OVER_RELAXATION * (solvedU - du), -MAX_STEP, MAX_STEP);
    flow.data[i + 1] = v + clamp(dv + OVER_RELAXATION * (solvedV - dv), -MAX_STEP, MAX_STEP);
  };

  for (let sweep = 0; sweep < 2 * iterations; sweep++) {
    const epsilon = SMOOTH_EPSILON + REFINE.EARLY_EPSILON * (1 - (Math.floor(sweep / 2) + 1) / iterations);
    for (let y = 0; y < flow.height; y++)
      for (let x = (y + sweep) % 2; x < flow.width; x += 2) relax(x, y, epsilon);
  }
  return flow;
}
