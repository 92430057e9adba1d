import { library } from '@ops/build';
import { defineConfig } from 'tsup';

export default defineConfig({
  ...library,
  entry: {
    index: 'src/index.ts',
    kernel: 'src/kernel/index.ts',
    safetensors: 'src/safetensors/index.ts',
    dawn: 'src/webgpu/dawn.ts',
    'no-dawn': 'src/webgpu/no-dawn.ts',
  },
  external: ['#dawn'],
  dts: {
    // The types of WebGPU come from another place in each major version of TypeScript: see globals/.
    banner: [
      '/// <reference lib="dom" />',
      '/// <reference lib="esnext.disposable" />',
      "import '#webgpu-globals';",
    ].join('\n'),
  },
});
