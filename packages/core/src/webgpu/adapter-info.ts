// wgpu does not report these drivers as fallback adapters, so their names have to tell.
const SOFTWARE_DRIVERS = /llvmpipe|lavapipe|swiftshader|basic render/i;

export function isSoftware({ isFallbackAdapter, description }: GPUAdapterInfo): boolean {
  return isFallbackAdapter || SOFTWARE_DRIVERS.test(description);
}

export function describeAdapter(info: GPUAdapterInfo): string {
  const { vendor, device, architecture, description } = info;
  // Deno gives PCI numbers in place of names.
  const name = [vendor, device || architecture].filter((word) => /\D/.test(word ?? '')).join(' ') || 'WebGPU';
  return `${name}${description ? ` (${description})` : ''}${isSoftware(info) ? ', in software' : ''}`;
}
