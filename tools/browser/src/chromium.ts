import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

// SwiftShader for the compositor too: with any other, a headless page loses its device on touching a canvas.
const WEBGPU_FLAGS = [
  '--enable-unsafe-webgpu',
  '--use-webgpu-adapter=swiftshader',
  '--enable-features=Vulkan',
  '--use-vulkan=swiftshader',
  '--use-angle=swiftshader',
  // SwiftShader takes seconds to compile its own clearing of workgroup memory.
  '--disable-dawn-features=use_vulkan_zero_initialize_workgroup_memory_extension',
];

function findChromium(): string {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const found =
    process.env.OPS_CHROMIUM ??
    NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (found) return found;
  throw new Error('Chromium was not found. Install it (Debian: chromium), or set OPS_CHROMIUM to its path.');
}

/** The system's Chromium, headless. Pages from localhost have WebGPU in software, unless `webgpu` is false. */
export function launchChromium({ webgpu = true } = {}): Promise<Browser> {
  return chromium.launch({ executablePath: findChromium(), args: webgpu ? WEBGPU_FLAGS : [] });
}
