import { defineConfig } from 'vitest/config';

// These tests need ffmpeg, which `npm test` must do without.
export default defineConfig({ test: { include: ['test/*.ffmpeg.ts'], testTimeout: 180_000 } });
