import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import type { Rival } from '@ops/testing/bench';

const script = fileURLToPath(new URL('grid_sample.py', import.meta.url));
let available = true;

/** PyTorch on the same flow, where Python has it with CUDA. */
export const gridSample: Rival = {
  name: 'grid_sample',
  time({ inputs: { image, flow, gradOut } }) {
    if (!available) return undefined;
    const args = [script, gradOut ? 'backward' : 'forward', ...image.shape.map(String)];
    const { status, stdout, stderr } = spawnSync('python3', args, { input: flow.data, encoding: 'utf8' });
    available = status === 0;
    if (available) return Number(stdout);
    console.error(`grid_sample is left out: ${stderr?.trim().split('\n').at(-1) ?? 'there is no python3'}`);
    return undefined;
  },
};
