/** Every kernel has workgroups of this size, the largest that WebGPU guarantees. */
export const THREADS = 256;

/** Middlebury marks an unknown vector with a component beyond this. Scaling the flow must leave it unknown. */
export const UNKNOWN_BEYOND = 1e9;
