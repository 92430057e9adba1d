import { copyFileSync, existsSync, mkdirSync } from 'node:fs';
import { machine } from 'node:os';
import { join } from 'node:path';
import { condaPrefix } from './conda.js';
import { driverEnvironment } from './driver.js';

/** The variables that select conda-forge's lavapipe, a Vulkan driver in software that has float16. */
export function lavapipeEnvironment(): NodeJS.ProcessEnv {
  const prefix = condaPrefix('lavapipe', ['mesa-lavapipe', 'libvulkan-loader']);
  // The loader alone: all of lib/ would replace the system's libraries in every program that a test starts.
  const loaderFolder = join(prefix, 'loader');
  const loader = join(loaderFolder, 'libvulkan.so.1');
  mkdirSync(loaderFolder, { recursive: true });
  if (!existsSync(loader)) copyFileSync(join(prefix, 'lib/libvulkan.so.1'), loader);
  return driverEnvironment(join(prefix, `share/vulkan/icd.d/lvp_icd.${machine()}.json`), loaderFolder);
}
