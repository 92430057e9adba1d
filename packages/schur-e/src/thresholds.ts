// The sizes at which the GPU backend changes its method. docs/algorithms/schur-e.md says what each one selects.

/** Up to this many free frames, the poses' matrix is treated as dense. */
export const MAX_DENSE_FRAMES = 32;

/** With a larger tile, a thread's entries in cholesky-small.wgsl no longer fit its registers. This allows 21 frames. */
export const MAX_CHOLESKY_TILE = 8;

/** Every workgroup of a CG step adds up the dot products of all, so beyond this many they take more frames each. */
export const MAX_CG_WORKGROUPS = 4096;

/** The host records at most this many CG steps between two reads, since steps past convergence are wasted. */
export const MAX_CG_STEPS_PER_READ = 256;

/** A window's links cover every pair of its frames, used or not, and a speculative adjustment's E takes six times that. */
export const MAX_WINDOW_LINK_BYTES = 8 * 2 ** 20;
