// From TypeScript 7 on, lib.dom has all of WebGPU, and @webgpu/types would clash with it.
export {};
