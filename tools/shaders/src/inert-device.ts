import { type Shader, shaderOf } from '@ops/deno/recording';

/** What the host knows of a GPU when it chooses a variant. */
export interface Profile {
  features: readonly GPUFeatureName[];
  limits: Partial<GPUSupportedLimits>;
}

const nothing = (): void => undefined;

/** An object with these members, on which any other method does nothing and returns another such object. */
function inert<Type>(members: object = {}): Type {
  // With a `then` method, awaiting it would never end.
  const get = (_: object, name: string): unknown =>
    name in members || name === 'then' ? Reflect.get(members, name) : () => inert();
  return new Proxy(members, { get }) as Type;
}

/** A GPUDevice that reports its shader modules and runs nothing. Its buffers take no memory, and read as zeros. */
export function inertDevice({ features, limits }: Profile, onShader: (shader: Shader) => void): GPUDevice {
  const device: GPUDevice = inert({
    features: new Set(features),
    limits,
    adapterInfo: { vendor: 'inert', architecture: '', device: '', description: '', isFallbackAdapter: false },
    lost: new Promise(nothing),
    queue: inert({ onSubmittedWorkDone: async () => undefined }),
    popErrorScope: async () => null,
    createComputePipelineAsync: async () => inert(),
    createShaderModule(descriptor: GPUShaderModuleDescriptor): GPUShaderModule {
      onShader(shaderOf(device, descriptor));
      return inert();
    },
    createBuffer: ({ size, usage }: GPUBufferDescriptor) =>
      inert({
        size,
        usage,
        mapState: 'mapped',
        mapAsync: async () => undefined,
        getMappedRange: (offset = 0, bytes = size - offset) => new ArrayBuffer(bytes),
      }),
  });
  return device;
}
