// What the two backends share: the schedule of each quality, and the constants of the method. Colors are in 0..1,
// and lengths in pixels of the level at hand. docs/algorithms/motion.md says how the values were chosen.

export type Quality = 'fast' | 'balanced' | 'best';

export interface Schedule {
  /** The finest level of the pyramid that is solved. Level n has 1 / 2ⁿ of the frame's width. */
  finest: number;
  /** How many levels, from the coarsest, begin with an exhaustive search. */
  searches: number;
  /** One round for each entry: propagation from neighbors at these distances in turn, then one refinement. */
  rounds: readonly (readonly number[])[];
  /** The red-black iterations of one refinement. */
  iterations: number;
}

export const SCHEDULES: Record<Quality, Schedule> = {
  fast: { finest: 1, searches: 2, rounds: [[4, 1]], iterations: 8 },
  balanced: { finest: 0, searches: 2, rounds: [[4, 1], []], iterations: 8 },
  best: { finest: 0, searches: 3, rounds: [[8, 3], [1], [2]], iterations: 10 },
};

export interface Size {
  width: number;
  height: number;
}

/** A search spans a tenth of this and more, so the coarsest level finds motion of a tenth of the frame. */
const COARSEST_SIDE = 64;

/** The sizes of the pyramid's levels, from the frame's own to the coarsest. */
export function levelSizes({ width, height }: Size): Size[] {
  if (Math.max(width, height) <= COARSEST_SIDE) return [{ width, height }];
  return [{ width, height }, ...levelSizes({ width: Math.ceil(width / 2), height: Math.ceil(height / 2) })];
}

/** A small frame has fewer levels than a schedule may skip. */
export function finestLevel(size: Size, schedule: Schedule): number {
  return Math.min(schedule.finest, levelSizes(size).length - 1);
}

/** Filters overshoot 0..1 a little. A value beyond this means that the frame has another scale, such as 0..255. */
export const MAX_VALUE = 4;

/** The exposure and the cuts are judged at this many points a side. */
const PROBES = 32;

export const EXPOSURE = {
  PROBES,
  MIN_VARIANCE: 1e-6,
  MAX_GAIN: 8,
  /** A correction must leave less than this share of the difference between the frames. */
  MAX_GAP_LEFT: 0.92,
};

export const MATCH = {
  /** How fast a pixel's weight in a 5×5 window falls with its squared distance in color from the center. */
  WINDOW_FALLOFF: 12,
  /** The share of a window's mean difference that is put down to a change of lighting. */
  LIGHTING_SHARE: 0.8,
  /** Differences well below this are noise. */
  NOISE: 0.007,
  /** The difference that is assumed for a vector that leaves the frame. */
  OUTSIDE_DIFFERENCE: 0.03,
};

export const SEARCH = {
  SEARCH_RADIUS: 7,
  /** What it costs to leave the coarser level's vector at all, and for each pixel of distance. */
  JUMP_COST: 0.25,
  DISTANCE_COST: 0.04,
};

export const PROPAGATE = {
  /** Vectors are taken to match equally well if they are closer than this, plus SAME_SLOPE for each pixel apart. */
  SAME_VECTOR: 0.2,
  SAME_SLOPE: 0.08,
  /** The cost of each pixel of distance from the neighbors' vectors, up to MAX_DISAGREEMENT. */
  DISAGREEMENT_COST: 0.3,
  MAX_DISAGREEMENT: 3,
  /** How fast a neighbor's weight falls with its distance in color. */
  NEIGHBOR_FALLOFF: 3.8,
};

export const REFINE = {
  /** The weights of the constancy of color and of its gradient, against smoothness. */
  COLOR_WEIGHT: 0.6,
  GRADIENT_WEIGHT: 0.8,
  /** Constraints are divided by their slope, or by about this where the image is flat. */
  COLOR_FLOOR: 0.048,
  GRADIENT_FLOOR: 0.0037,
  /** The penalties are quadratic below these, and linear above. */
  DATA_EPSILON: 0.071,
  SMOOTH_EPSILON: 0.05,
  /** The first iteration adds this to SMOOTH_EPSILON, and later ones less. A flat flow is otherwise slow to move. */
  EARLY_EPSILON: 0.48,
  /** How fast the weight of the color term falls for large residuals, such as a shadow's. */
  OUTLIER_FALLOFF: 0.19,
  /** How fast smoothness weakens across an edge of the image. */
  EDGE_FALLOFF: 2.4,
  OVER_RELAXATION: 1.8,
  /** How far the linearized constraints are trusted. */
  MAX_STEP: 12,
  /** This keeps the system regular at a pixel with no texture and no neighbor. */
  DAMPING: 0.0071,
};

export const RATE = {
  /** A vector's doubt is the logarithm of its error after a round trip through both flows, in these units. */
  ROUND_TRIP_UNIT: 0.41,
  /** Where vectors collide, the priority falls with doubt and with the match's cost, and rises with speed. */
  PRIORITY_DOUBT: 1,
  PRIORITY_COST: 0.7,
  PRIORITY_SPEED: 1,
};

export const SYNTHESIZE = {
  /** The parameter of Keys' cubic, negated. */
  SHARPNESS: 0.75,
  /** The distance of the neighbors whose vectors are tried, and their weight against the pixel's own. */
  CANDIDATE_SPACING: 13,
  NEIGHBOR_WEIGHT: 0.18,
  /** Candidates that are closer than this to the pixel's own vector share its samples. */
  SAME_CANDIDATE: 0.8,
  /** A candidate's weight is (MISMATCH_FLOOR + mismatch) ^ -MISMATCH_POWER · exp(-DOUBT_POWER · doubt). */
  MISMATCH_FLOOR: 0.16,
  MISMATCH_POWER: 1.5,
  DOUBT_POWER: 1,
  /** The mismatch is taken at the pixel and at four corners this far away, each with this weight. */
  CORNER_DISTANCE: 3,
  CORNER_WEIGHT: 0.5,
  /** The weight of a plain blend. */
  BLEND_WEIGHT: 0.05,
  /** The weight that a frame keeps where it seems not to show the point. */
  HIDDEN_WEIGHT: 0.4,
  OUTSIDE_WEIGHT: 0.05,
};

export const CUT = {
  PROBES,
  /** A probe matches if its windows correlate this well, and its round trip ends within a window's spacing. */
  MIN_CORRELATION: 0.6,
  /** A window with this variance counts half. */
  TEXTURE_VARIANCE: 1e-4,
  /** A cut has a smaller share of matching probes than this, and a larger mean change of color than that. */
  MIN_MATCHED: 0.25,
  MIN_CHANGE: 0.03,
  /** A frame with less than this share of the other's variance is blank, as at the end of a fade. */
  BLANK_SHARE: 1e-3,
};

/** How a pair of frames is related. */
export const TRANSITIONS = { MOVES: 0, CUTS: 1, FADES: 2 };

/** The distance between the 5×5 taps of a probe, whose window so spans a twelfth of the frame. */
export function probeSpacing({ width, height }: Size): number {
  return Math.ceil(Math.max(width, height) / 48);
}
