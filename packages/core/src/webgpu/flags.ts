// WebGPU's flag values. Its own GPUBufferUsage and GPUMapMode are not globals in Node.
export const MAP_READ = 0x01;
export const MAP_WRITE = 0x02;
export const COPY_SRC = 0x04;
export const COPY_DST = 0x08;
export const VERTEX = 0x20;
export const UNIFORM = 0x40;
export const STORAGE = 0x80;
export const QUERY_RESOLVE = 0x200;

export const COMPUTE_STAGE = 0x04;

/** The step between dynamic offsets that every device accepts. */
export const SLOT_BYTES = 256;
