export const CONVENTIONS = ['mmcv', 'openpcdet'] as const;

/**
 * How to read a box (cx, cy, cz, dx, dy, dz, yaw).
 * - `mmcv`: cz is the bottom face, and a point on a side face is outside.
 * - `openpcdet`: cz is the centre, and a point within 1e-5 of a side face is inside.
 */
export type Convention = (typeof CONVENTIONS)[number];
