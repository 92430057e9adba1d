/** In the order of the constants in footprint.wgsl. */
export const BOUNDARIES = ['dain', 'zeros', 'border'] as const;

/**
 * What a pixel gets that points past the image's edge.
 * - `dain`: 0 outside [0, W) × [0, H); the last row and column repeat up to that edge.
 * - `zeros`: the image fades to 0 over one pixel, like `grid_sample` with `padding_mode='zeros'`.
 * - `border`: the nearest edge pixel, like `grid_sample` with `padding_mode='border'`.
 */
export type Boundary = (typeof BOUNDARIES)[number];
