import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const packages = fileURLToPath(new URL('../../../packages', import.meta.url));

export interface KernelPackage {
  name: string;
  folder: string;
  /** Its WGSL files, named as the build marks them: `<package>/src/<path>`. */
  shaders: string[];
}

/** The packages that have kernels, the core among them. */
export const kernelPackages: readonly KernelPackage[] = readdirSync(packages)
  .map((name) => {
    const folder = join(packages, name);
    const files = readdirSync(join(folder, 'src'), { recursive: true, encoding: 'utf8' });
    const shaders = files.filter((file) => file.endsWith('.wgsl'));
    return { name, folder, shaders: shaders.map((file) => `${name}/src/${file.replaceAll('\\', '/')}`) };
  })
  .filter(({ shaders }) => shaders.length > 0);
