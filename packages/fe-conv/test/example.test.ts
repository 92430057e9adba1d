import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Random } from '@ops/testing';
import { PNG } from 'pngjs';
import { afterAll, expect, it } from 'vitest';

const folder = mkdtempSync(join(tmpdir(), 'ops-homogenize-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** Starts a job on a raw scan. `ended` resolves to its exit status and all that it printed. */
function start(job, name, values, flags) {
  const example = fileURLToPath(new URL(`../examples/${job}.ts`, import.meta.url));
  const [scan, out] = [join(folder, `${name}.raw`), join(folder, name)];
  writeFileSync(scan, Uint8Array.from(values));
  const child = spawn(process.execPath, [
    '--import',
    'tsx',
    example,
    scan,
    '--out',
    out,
    ...flags.split(' '),
  ]);
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  return { child, out, ended: once(child, 'close').then(([status]) => ({ status, output })) };
}

const noise = (side) => new Random(1).integers([side, side, side], 2).data;
/** 4x3x2 voxels, of which those at x = 0 are solid. */
const wall = Array.from({ length: 24 }, (_, voxel) => Number(voxel % 4 === 0));

it('gives a plate its plane-stress constants, and plots them', async () => {
  const { out, ended } = start(
    'homogenize',
    'plate',
    wall,
    '--size 4,3,2 --material 2e9,0.25 --voxel-size 1e-6',
  );
  const { status, output } = await ended;
  expect(status, output).toBe(0);
  expect(output).toContain('E_x 0, E_y 5e+8, E_z 5e+8');
  expect(output).toContain('G_yz 2e+8, G_xz 0, G_xy 0');
  expect(output).toContain('nu_yz 0.25, nu_xz 0, nu_xy 0');
  const { data } = PNG.sync.read(readFileSync(join(out, 'homogenize.png')));
  const redPixels = data.filter((red, at) => at % 4 === 0 && red > 2 * data[at + 1]).length;
  expect(redPixels).toBeGreaterThan(10_000);
});

it('fills the void with the background material', async () => {
  const { out, ended } = start('homogenize', 'layers', wall, '--size 4,3,2 --material 9,0 --background 1,0');
  const { status, output } = await ended;
  expect(status, output).toBe(0);
  const { youngsModulus } = JSON.parse(readFileSync(join(out, 'homogenize.json'), 'utf8'));
  expect(youngsModulus).toEqual([9 / 7, 3, 3].map((modulus) => expect.closeTo(modulus, 4)));
});

it('warns that a loose island has no stiffness', async () => {
  const island = Array.from({ length: 27 }, (_, voxel) => Number(voxel === 13));
  expect(await start('homogenize', 'island', island, '--size 3,3,3').ended).toEqual({
    status: 0,
    output: expect.stringContaining('warning: the stiffness is 0'),
  });
});

it('fails when it has not converged', async () => {
  const { ended } = start('homogenize', 'capped', noise(12), '--size 12,12,12 --max-iterations 1');
  expect(await ended).toEqual({
    status: 1,
    output: expect.stringMatching(/NOT CONVERGED: .* at iteration 1\n/),
  });
});

it('stops at Ctrl-C, and writes nothing', async () => {
  const { child, out, ended } = start('homogenize', 'stopped', noise(32), '--size 32,32,32 --backend cpu');
  child.stderr.on('data', (text) => text.includes('iteration 0') && child.kill('SIGINT'));
  await ended;
  expect(child.signalCode).toBe('SIGINT');
  expect(existsSync(join(out, 'homogenize.json'))).toBe(false);
});

it('measures the volume and surface of a plate', async () => {
  expect(await start('morphology', 'measured', wall, '--size 4,3,2').ended).toEqual({
    status: 0,
    output: expect.stringContaining('6 solid voxels (25.00%), 12 free faces'),
  });
});
