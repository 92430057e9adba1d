import type { FloatType, Tensor } from '@ops/core';
import type { Call } from '@ops/core/kernel';
import { SYNTHESIZE, TRANSITIONS } from '../settings.js';
import type { Motion } from '../types.js';
import { clamp, colorDistance, distance, Image, mix, NEIGHBORS, RGB, type Vector } from './image.js';
import type { ImagePair } from './match.js';
import { readFrame, viewItem, writePlanes } from './planes.js';

/** A vector of either flow, turned to lead from frame0 to frame1, in the frames' pixels. */
interface Claim {
  vector: Vector;
  priority: number;
  uncertainty: number;
}

interface Candidate {
  vector: Vector;
  weight: number;
  /** How far each frame is thought to show the point. */
  shown: readonly number[];
}

/** Moves both flows to time t, and gives the candidate that each direction then has at a pixel of their level. */
function project(
  call: Call,
  motion: Motion,
  item: number,
  t: number,
): (x: number, y: number, direction: number) => Candidate {
  const ratings = viewItem(call, motion.ratings, item);
  const flows = [motion.forward, motion.backward].map((flow) => viewItem(call, flow, item));
  const claimOf = (x: number, y: number, direction: number): Claim => {
    const [u, v] = flows[direction].vector(x, y).map((part) => part * 2 ** motion.level);
    const signalShare = (u * u + v * v) / (u * u + v * v + SYNTHESIZE.NOISE_LENGTH ** 2);
    const scale = (direction === 0 ? 1 : -1) * signalShare;
    const [priority, uncertainty] = [ratings.at(x, y, 2 * direction), ratings.at(x, y, 2 * direction + 1)];
    return { vector: [scale * u, scale * v], priority, uncertainty };
  };

  const winners = flows.map((flow, direction) => {
    const claims = new Array<Claim | undefined>(flow.width * flow.height);
    flow.eachPixel((x, y) => {
      const claim = claimOf(x, y, direction);
      const [dx, dy] = flow.vector(x, y).map((part) => Math.floor((direction === 0 ? t : 1 - t) * part));
      for (const row of [y + dy, y + dy + 1]) {
        for (const column of [x + dx, x + dx + 1]) {
          const i = row * flow.width + column;
          if (flow.covers(column, row) && claim.priority >= (claims[i]?.priority ?? -Infinity))
            claims[i] = claim;
        }
      }
    });
    return claims;
  });

  return (x, y, direction) => {
    const both = winners.map((claims) => claims[ratings.offset(x, y) / ratings.channels]);
    const { vector, priority, uncertainty } =
      both[direction] ?? both[1 - direction] ?? claimOf(x, y, direction);
    const shown = both.map((claim) => (claim ? 1 : SYNTHESIZE.HIDDEN_WEIGHT));
    return {
      vector,
      weight: Math.exp(SYNTHESIZE.PRIORITY_POWER * priority - SYNTHESIZE.UNCERTAINTY_POWER * uncertainty),
      shown,
    };
  };
}

/** Keys' cubic. */
function cubic(offset: number): number {
  const a = -SYNTHESIZE.SHARPNESS;
  const d = Math.abs(offset);
  return d < 1 ? ((a + 2) * d - (a + 3)) * d * d + 1 : a * (((d - 5) * d + 8) * d - 4);
}

function bicubic(image: Image, x: number, y: number): number[] {
  const color = [0, 0, 0];
  for (let row = Math.floor(y) - 1; row <= Math.floor(y) + 2; row++) {
    for (let column = Math.floor(x) - 1; column <= Math.floor(x) + 2; column++) {
      const weight = cubic(x - column) * cubic(y - row);
      for (let channel = 0; channel < 3; channel++) color[channel] += weight * image.at(column, row, channel);
    }
  }
  return color;
}

/** What the frames show at the two ends of a vector through a pixel. */
function endsOf(
  [frame0, frame1]: ImagePair,
  x: number,
  y: number,
  [u, v]: Vector,
  t: number,
): { colors: number[][]; visibility: number[]; agreement: number } {
  const { CORNER_DISTANCE, CORNER_WEIGHT, OUTSIDE_WEIGHT, MISMATCH_FLOOR, MISMATCH_POWER } = SYNTHESIZE;
  const start: Vector = [x - t * u, y - t * v];
  const end: Vector = [x + (1 - t) * u, y + (1 - t) * v];
  const colors = [bicubic(frame0, ...start), bicubic(frame1, ...end)];
  let mismatch = colorDistance(colors[0], colors[1]);
  for (const dy of [-CORNER_DISTANCE, CORNER_DISTANCE]) {
    for (const dx of [-CORNER_DISTANCE, CORNER_DISTANCE]) {
      const [column, row] = [Math.round(start[0]) + dx, Math.round(start[1]) + dy];
      const after = frame1.color(column + Math.round(u), row + Math.round(v));
      mismatch += CORNER_WEIGHT * colorDistance(frame0.color(column, row), after);
    }
  }
  return {
    colors,
    visibility: [start, end].map((position) => (frame0.covers(...position) ? 1 : OUTSIDE_WEIGHT)),
    agreement: (1 + mismatch / MISMATCH_FLOOR) ** -MISMATCH_POWER,
  };
}

/** The mean of the candidates' colors, weighted by how well the frames agree along each. */
function vote(frames: ImagePair, x: number, y: number, candidates: Candidate[], t: number): number[] {
  const ownVector = candidates[0].vector;
  const own = endsOf(frames, x, y, ownVector, t);
  const sum = [0, 0, 0];
  let totalWeight = 0;
  candidates.forEach(({ vector, weight, shown }, k) => {
    const isDistinct = k === 1 || distance(vector, ownVector) > SYNTHESIZE.SAME_CANDIDATE;
    const { colors, visibility, agreement } = isDistinct ? endsOf(frames, x, y, vector, t) : own;
    const share0 = (1 - t) * shown[0] * visibility[0];
    const share1 = t * shown[1] * visibility[1];
    for (const channel of RGB) {
      sum[channel] +=
        weight * agreement * mix(colors[0][channel], colors[1][channel], share1 / (share0 + share1));
    }
    totalWeight += weight * agreement;
  });
  return sum.map((value) => clamp(value / totalWeight, 0, 1));
}

function synthesizeItem(call: Call, motion: Motion, item: number, t: number): Image {
  const { CANDIDATE_SPACING, NEIGHBOR_WEIGHT, BLEND_WEIGHT } = SYNTHESIZE;
  const frames: ImagePair = [readFrame(call, motion.frame0, item), readFrame(call, motion.frame1, item)];
  const transition = call.array(motion.transitions)[item];
  if (transition === TRANSITIONS.CUTS) return frames[t < 0.5 ? 0 : 1];
  if (transition === TRANSITIONS.FADES) {
    return Image.of(frames[0], 3, (x, y) =>
      RGB.map((c) => mix(frames[0].at(x, y, c), frames[1].at(x, y, c), t)),
    );
  }

  const candidateAt = project(call, motion, item, t);
  return Image.of(frames[0], 3, (x, y) => {
    const [column, row] = [x >> motion.level, y >> motion.level];
    const candidates = [NEIGHBORS[0], ...NEIGHBORS].map(([dx, dy], k) => {
      const candidate = candidateAt(column + CANDIDATE_SPACING * dx, row + CANDIDATE_SPACING * dy, k % 2);
      if (k >= 2) candidate.weight *= NEIGHBOR_WEIGHT;
      return candidate;
    });
    candidates.push({ vector: [0, 0], weight: BLEND_WEIGHT, shown: [1, 1] });
    return vote(frames, x, y, candidates, t);
  });
}

export function synthesizeCpu(call: Call, motion: Motion, t: number): Tensor<FloatType> {
  const out = call.empty(motion.frame0.shape, motion.frame0.dtype);
  for (let item = 0; item < out.shape[0] && out.size > 0; item++) {
    writePlanes(call, out, item, synthesizeItem(call, motion, item, t));
  }
  return out;
}
