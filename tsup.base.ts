import type { Options } from 'tsup';
import { loadWgsl } from './wgsl-loader.js';

export const library: Options = {
  entry: ['src/index.ts'],
  format: 'esm',
  target: 'es2022',
  platform: 'neutral',
  esbuildPlugins: [
    {
      name: 'wgsl',
      setup: (build) => build.onLoad({ filter: /\.wgsl$/ }, ({ path }) => ({ contents: loadWgsl(path) })),
    },
  ],
  dts: true,
  clean: true,
};
