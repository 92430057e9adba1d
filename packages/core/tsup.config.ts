import { defineConfig } from 'tsup';
import { library } from '../../tsup.base.js';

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
    banner:
      '/// <reference types="@webgpu/types" />\n/// <reference lib="dom" />\n/// <reference lib="esnext.disposable" />',
  },
});
