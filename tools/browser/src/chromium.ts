import { type Browser, chromium } from 'playwright-core';
import { findBrowser } from './find.js';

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

/** The system's Chromium, headless. Pages from localhost have WebGPU in software, unless `webgpu` is false. */
export function launchChromium({ webgpu = true } = {}): Promise<Browser> {
  return chromium.launch({
    executablePath: findBrowser('OPS_CHROMIUM', NAMES),
    args: webgpu ? WEBGPU_FLAGS : [],
  });
}
