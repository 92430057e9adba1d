// TypeScript 6's lib.dom has most of WebGPU, and @webgpu/types would clash with it. This is the rest.
type Flags<Name extends string> = { readonly [Flag in Name]: number };

declare global {
  var GPUBufferUsage: Flags<
    | 'MAP_READ'
    | 'MAP_WRITE'
    | 'COPY_SRC'
    | 'COPY_DST'
    | 'INDEX'
    | 'VERTEX'
    | 'UNIFORM'
    | 'STORAGE'
    | 'INDIRECT'
    | 'QUERY_RESOLVE'
  >;
  var GPUColorWrite: Flags<'RED' | 'GREEN' | 'BLUE' | 'ALPHA' | 'ALL'>;
  var GPUMapMode: Flags<'READ' | 'WRITE'>;
  var GPUShaderStage: Flags<'VERTEX' | 'FRAGMENT' | 'COMPUTE'>;
  var GPUTextureUsage: Flags<
    'COPY_SRC' | 'COPY_DST' | 'TEXTURE_BINDING' | 'STORAGE_BINDING' | 'RENDER_ATTACHMENT'
  >;

  interface HTMLCanvasElement {
    getContext(contextId: 'webgpu'): GPUCanvasContext | null;
  }
  interface OffscreenCanvas {
    getContext(contextId: 'webgpu'): GPUCanvasContext | null;
  }
}

export {};
