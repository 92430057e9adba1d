// Upstream's fixed rules, which both backends follow. A kernel takes a group as its constants, so a whole number
// reaches it as a u32.

/** An edge is used only within these bounds. The residual and the margin are in pixels. */
export const GATES = { MAX_RESIDUAL: 128, MIN_Z: 0.2, IMAGE_MARGIN: 64 };

/** Each diagonal entry s of the Schur complement becomes s (1 + relative) + absolute. */
export const DAMPING = { RELATIVE_DAMPING: 1e-4, ABSOLUTE_DAMPING: 1 };

/** An inverse depth is clamped to the minimum. One that passes the maximum starts again from the reset value. */
export const DEPTH_CLAMPS = { MIN_INVERSE_DEPTH: 1e-4, MAX_INVERSE_DEPTH: 20, RESET_INVERSE_DEPTH: 1 };
