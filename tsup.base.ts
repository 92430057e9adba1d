import type { Options } from 'tsup';

export const library: Options = {
  entry: ['src/index.ts'],
  format: 'esm',
  target: 'es2022',
  platform: 'neutral',
  loader: { '.wgsl': 'text' },
  dts: true,
  clean: true,
};
