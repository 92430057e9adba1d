import { defineConfig } from 'tsup';

// The devDependencies are bundled: the core, the operator packages and the jobs. So the command installs by itself.
export default defineConfig({
  entry: ['src/main.ts'],
  format: 'esm',
  target: 'node20',
  platform: 'node',
  clean: true,
});
