import type { Kernel } from '../../kernel/kernel.js';

/** The value of products and quotients of literals and constants, as workgroup sizes are written. Otherwise NaN. */
function evaluate(expression: string, code: string, depth = 0): number {
  let product = 1;
  for (const [, operator, term] of `*${expression}`.replace(/\s/g, '').matchAll(/([*/,])([^*/,]+)/g)) {
    const isName = /^[a-z]\w*$/i.test(term) && depth < 8;
    const definition = isName && new RegExp(`\\bconst ${term}\\b[^=]*=([^;]+);`).exec(code)?.[1];
    const value = definition ? evaluate(definition, code, depth + 1) : Number(term.replace(/[iu]$/, ''));
    product = operator === '/' ? Math.floor(product / value) : product * value;
  }
  return product;
}

/** What a kernel needs and the device lacks, if anything. A device in compatibility mode has only 128 invocations. */
export function unmetNeed(kernel: Kernel, code: string, limits: GPUSupportedLimits): string | undefined {
  const needs = {
    maxComputeInvocationsPerWorkgroup: evaluate(/@workgroup_size\((.*?)\)/.exec(code)?.[1] ?? '', code),
    maxStorageBuffersPerShaderStage: Object.keys(kernel.buffers).length + Number(kernel.reportsFaults ?? 0),
  };
  const limitOf = (name: string): number => limits[name as keyof typeof needs];
  const [name, need] = Object.entries(needs).find(([name, need]) => need > limitOf(name)) ?? [];
  if (!name) return undefined;
  return (
    `it needs a ${name} of ${need}, but the device has ${limitOf(name)}. ` +
    "Request a device with higher limits, outside compatibility mode, or use backend: 'cpu'"
  );
}
