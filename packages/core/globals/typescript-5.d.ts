// TypeScript 5's lib.dom has no WebGPU.
/// <reference types="@webgpu/types" />
export {};
