import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inputPath } from '@ops/jobs/test-files';
import { Random } from '@ops/testing';
import { decode } from 'fast-png';
import { expect, it } from 'vitest';
import { figuresOf, ops, succeed } from './command.js';

/** 4x3x2 voxels, of which those at x = 0 are solid. */
const wall = Uint8Array.from({ length: 24 }, (_, voxel) => Number(voxel % 4 === 0));
const homogenize = (scan, flags, run = succeed) =>
  run(`homogenize scan --backend cpu ${flags}`, { files: { scan } });

it('gives a plate its plane-stress constants, and plots them', async () => {
  const { stdout, out } = await homogenize(wall, '--size 4,3,2 --material 2e9,0.25 --voxel-size 1e-6');
  expect(stdout).toContain('E_x 0, E_y 5e+8, E_z 5e+8');
  expect(stdout).toContain('G_yz 2e+8, G_xz 0, G_xy 0');
  expect(stdout).toContain('nu_yz 0.25, nu_xz 0, nu_xy 0');
  const { data } = decode(readFileSync(join(out, 'homogenize.png')));
  const redPixels = data.filter((red, at) => at % 4 === 0 && red > 2 * data[at + 1]).length;
  expect(redPixels).toBeGreaterThan(10_000);
});

it('fills the void with the background material', async () => {
  const { out } = await homogenize(wall, '--size 4,3,2 --material 9,0 --background 1,0');
  const { youngsModulus } = JSON.parse(readFileSync(join(out, 'homogenize.json'), 'utf8'));
  expect(youngsModulus).toEqual([9 / 7, 3, 3].map((modulus) => expect.closeTo(modulus, 4)));
});

it('warns that a loose island has no stiffness', async () => {
  const island = Uint8Array.from({ length: 27 }, (_, voxel) => Number(voxel === 13));
  expect((await homogenize(island, '--size 3,3,3')).stderr).toContain('warning: the stiffness is 0');
});

it('fails when it has not converged, but writes the bound that it reached', async () => {
  const noise = Uint8Array.from(new Random(1).integers([12, 12, 12], 2).data);
  expect(await homogenize(noise, '--size 12,12,12 --max-iterations 1', ops)).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/NOT CONVERGED: .* at iteration 1\n/),
    written: ['homogenize.json', 'homogenize.png'],
  });
});

it('reads a folder of slices', async () => {
  expect(await figuresOf(['homogenize', inputPath('slices/'), '--backend', 'cpu'])).toMatchObject({
    size: [4, 4, 3],
    solidShare: 0.5,
  });
});

it.each([
  [[], 0.636],
  [['--voxel-size', '1'], 0.605],
])("takes a voxel's depth from the TIFF, unless a flag gives it: %j", async (flags, modulus) => {
  const { youngsModulus } = await figuresOf([
    'homogenize',
    inputPath('spacing-3.tif'),
    '--backend',
    'cpu',
    ...flags,
  ]);
  expect(youngsModulus[2]).toBeCloseTo(modulus, 3);
});

it('shows the threshold that it chose, which a hot pixel does not move', async () => {
  const { stdout } = await succeed(['morphology', inputPath('grey-hot-pixel.npy'), '--backend', 'cpu']);
  expect(stdout).toMatch(/to 65535; solid from [5-9]\d{3}\S* \(Otsu's method\).*\(72\.[67]\d%\)/s);
});

it('measures the volume and surface of a plate', async () => {
  const { stdout } = await succeed('morphology wall --size 4,3,2', { files: { wall } });
  expect(stdout).toContain('6 solid voxels (25.00%), 12 free faces');
});
