import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { kernelPackages } from '@ops/catalog/folders';
import { recordedSince, type Shader } from '@ops/deno/recording';
import { filesOf } from './pieces.js';
import { type Sweep, shadersOf } from './sweep.js';

/** What the tests ran in Deno, unless a source has changed since. */
export function testedShaders(): Shader[] {
  const changes = kernelPackages.flatMap(({ folder }) =>
    readdirSync(join(folder, 'src'), { recursive: true, encoding: 'utf8' }).map(
      (file) => statSync(join(folder, 'src', file)).mtimeMs,
    ),
  );
  return recordedSince(Math.max(...changes));
}

async function sweptShaders(): Promise<Shader[]> {
  const shaders: Shader[][] = [];
  for (const { folder } of kernelPackages) {
    const { sweeps }: { sweeps: Record<string, Sweep> } = await import(join(folder, 'test/sweeps.ts'));
    for (const sweep of Object.values(sweeps)) shaders.push(await shadersOf(sweep));
  }
  return shaders.flat();
}

/** The distinct variants of each kernel, tested or swept. A kernel is named by its first file and its label. */
export async function variantsByKernel(): Promise<Map<string, Shader[]>> {
  const all = [...testedShaders(), ...(await sweptShaders())];
  // Of equal texts the last stays, which is the one that had the least workgroup memory to fit in.
  all.sort((a, b) => b.workgroupBytes - a.workgroupBytes);
  const kernels = new Map<string, Shader[]>();
  for (const shader of new Map(all.map((shader) => [shader.code, shader])).values()) {
    const name = `${filesOf(shader.code)[0]} (${shader.kernel})`;
    kernels.set(name, [...(kernels.get(name) ?? []), shader]);
  }
  return new Map([...kernels].sort(([a], [b]) => a.localeCompare(b)));
}
