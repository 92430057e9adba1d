// What the two backends share: the schedule of each quality, and the constants of the method. Colors are in 0..1,
// and lengths in pixels of the level at hand. docs/algorithms/motion.md says how the values were chosen.

export type Quality = 'fast' | 'balanced' | 'best';

export interface Schedule {
  /** The finest level of the pyramid that is solved. Level n has 1 / 2ⁿ of the frame's width. */
  finest: number;
  /** How many levels, from the coarsest, begin with an exhaustive search. */
  searches: number;
  /** What follows at every level. */
  passes: readonly Pass[];
}

/** `propagate` and `median` take neighbors at this distance, and `refine` runs this many red-black iterations. */
export type Pass = readonly [kind: 'propagate' | 'median' | 'refine', amount: number];

// biome-ignore format: The passes read best several to a line.
export const SCHEDULES: Record<Quality, Schedule> = {
  fast: { finest: 1, searches: 2, passes: [['propagate', 4], ['median', 2], ['refine', 10]] },
  balanced: { finest: 0, searches: 2, passes: [['propagate', 4], ['median', 2], ['refine', 8], ['refine', 7]] },
  best: {
    finest: 0,
    searches: 3,
    passes: [
      ['propagate', 8], ['propagate', 3], ['median', 2], ['refine', 8],
      ['median', 5], ['propagate', 1], ['refine', 8],
      ['median', 4], ['refine', 8],
      ['median', 2], ['refine', 8],
    ],
  },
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
  /** The share of a window's mean difference that is put down to a change of lighting. */
  LIGHTING_SHARE: 0.8,
  /** Differences well below this are noise. */
  NOISE: 0.003,
  /** The difference that is assumed for a vector that leaves the frame. */
  OUTSIDE_DIFFERENCE: 0.02,
};

export const SEARCH = {
  SEARCH_RADIUS: 7,
  /** What it costs to leave the coarser level's vector at all, and for each pixel of distance. */
  JUMP_COST: 0.16,
  DISTANCE_COST: 0.04,
};

export const PROPAGATE = {
  /** Vectors are taken to match equally well if they are closer than this, plus SAME_SLOPE for each pixel apart. */
  SAME_VECTOR: 0.4,
  SAME_SLOPE: 0.15,
  /** The cost of each pixel of distance from the neighbors' vectors, up to MAX_DISAGREEMENT. */
  DISAGREEMENT_COST: 0.15,
  MAX_DISAGREEMENT: 15,
  /** How fast a neighbor's weight falls with its distance in color. */
  NEIGHBOR_FALLOFF: 6,
};

export const REFINE = {
  /** The weights of the constancy of color and of its gradient, against smoothness. */
  COLOR_WEIGHT: 0.6,
  GRADIENT_WEIGHT: 0.8,
  /** Constraints are divided by their slope, or by about this where the image is flat. */
  COLOR_FLOOR: 0.05,
  GRADIENT_FLOOR: 0.004,
  /** The penalties are quadratic below these, and linear above. */
  DATA_EPSILON: 0.07,
  SMOOTH_EPSILON: 0.02,
  /** The first iteration adds this to SMOOTH_EPSILON, and later ones less. A flat flow is otherwise slow to move. */
  EARLY_EPSILON: 0.3,
  /** How fast the weight of the color term falls for large residuals, such as a shadow's. */
  OUTLIER_FALLOFF: 0.1,
  /** How fast smoothness weakens across an edge of the image. */
  EDGE_FALLOFF: 3.8,
  OVER_RELAXATION: 1.85,
  /** How far the linearized constraints are trusted. */
  MAX_STEP: 12,
  /** This keeps the system regular at a pixel with no texture and no neighbor. */
  DAMPING: 0.007,
};

export const MEDIAN = {
  /** How fast a vector's weight falls with its pixel's distance in color, and with its mismatch up to MAX_MISMATCH. */
  COLOR_FALLOFF: 24,
  MISMATCH_FALLOFF: 24,
  MAX_MISMATCH: 0.1,
  /** Vectors that are closer than about this are averaged. */
  MEDIAN_EPSILON: 0.16,
  MEDIAN_ITERATIONS: 4,
};

export const RATE = {
  /** A vector's uncertainty is the logarithm of its error after a round trip through both flows, in these units. */
  ROUND_TRIP_UNIT: 0.8,
  /** Where vectors collide, the priority falls with uncertainty and with the match's cost, and rises with speed. */
  PRIORITY_UNCERTAINTY: 0.25,
  PRIORITY_COST: 0.7,
  PRIORITY_SPEED: 1,
};

export const SYNTHESIZE = {
  /** The parameter of Keys' cubic, negated. */
  SHARPNESS: 0.65,
  /** A vector of this many of the frame's pixels is halved, since following noise is worse than a plain blend. */
  NOISE_LENGTH: 0.5,
  /** The distance of the neighbors whose vectors are tried, and their weight against the pixel's own. */
  CANDIDATE_SPACING: 10,
  NEIGHBOR_WEIGHT: 0.22,
  /** Candidates that are closer than this to the pixel's own vector share its samples. */
  SAME_CANDIDATE: 1,
  /** A candidate's weight is (1 + mismatch / MISMATCH_FLOOR) ^ -MISMATCH_POWER, times e to the two other powers. */
  MISMATCH_FLOOR: 0.08,
  MISMATCH_POWER: 1.5,
  UNCERTAINTY_POWER: 1,
  PRIORITY_POWER: 1,
  /** The mismatch is taken at the pixel and at four corners this far away, each with this weight. */
  CORNER_DISTANCE: 3,
  CORNER_WEIGHT: 0.5,
  /** The weight of a plain blend. */
  BLEND_WEIGHT: 0.05,
  /** The weight that a frame keeps where it seems not to show the point. */
  HIDDEN_WEIGHT: 0.6,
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
