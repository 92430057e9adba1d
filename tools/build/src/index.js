// This package is JavaScript because tsup leaves a configuration's imports of packages to Node.
import { loadWgsl } from './wgsl-loader.js';

/** @type {import('tsup').Options} */
export const library = {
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
