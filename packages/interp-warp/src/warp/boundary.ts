export const BOUNDARIES = ['dain', 'zeros', 'border'] as const;

/** The define BOUNDARY is an index into `BOUNDARIES`, which the shaders compare with these. */
export const BOUNDARY_CONSTANTS = {
  ZEROS: /* @__PURE__ */ BOUNDARIES.indexOf('zeros'),
  BORDER: /* @__PURE__ */ BOUNDARIES.indexOf('border'),
};

/**
 * What a pixel gets that points past the image's edge.
 * - `dain`: 0 outside [0, W) × [0, H); the last row and column repeat up to that edge.
 * - `zeros`: the image fades to 0 over one pixel, like `grid_sample` with `padding_mode='zeros'`.
 * - `border`: the nearest edge pixel, like `grid_sample` with `padding_mode='border'`.
 */
export type Boundary = (typeof BOUNDARIES)[number];
