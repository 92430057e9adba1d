/** Counts a GPU's tensor buffers, and fails one as WebGPU would: an invalid buffer, and an error in the open scope. */
export function failAllocation(gpu: GPUDevice, position: number): { made: number } & Disposable {
  const { createBuffer, popErrorScope } = gpu;
  const restore = (): unknown => Object.assign(gpu, { createBuffer, popErrorScope });
  const watch = { made: 0, [Symbol.dispose]: restore };
  gpu.createBuffer = (descriptor) => {
    if (descriptor.label !== 'ops tensor' || watch.made++ !== position)
      return createBuffer.call(gpu, descriptor);
    gpu.pushErrorScope('validation');
    const invalid = createBuffer.call(gpu, { ...descriptor, usage: 0 });
    gpu.popErrorScope();
    gpu.popErrorScope = () => {
      restore();
      return gpu.popErrorScope().then(() => ({ message: 'no memory' }) as GPUError);
    };
    return invalid;
  };
  return watch;
}
