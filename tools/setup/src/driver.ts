import { delimiter } from 'node:path';

/** The variables that select one Vulkan driver, and the loader in `loaderFolder`. */
export function driverEnvironment(manifest: string, loaderFolder: string): NodeJS.ProcessEnv {
  return {
    VK_ICD_FILENAMES: manifest,
    VK_DRIVER_FILES: manifest,
    LD_LIBRARY_PATH: [loaderFolder, process.env.LD_LIBRARY_PATH].filter(Boolean).join(delimiter),
  };
}
