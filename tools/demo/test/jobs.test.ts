import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { dataPath, hasData } from '@ops/testing';
import { afterAll, describe, expect, it } from 'vitest';

const inRepository = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
const out = mkdtempSync(join(tmpdir(), 'ops-jobs-'));
afterAll(() => rmSync(out, { recursive: true }));

function start(...args) {
  const program = ['--import', 'tsx', inRepository('tools/demo/src/main.ts')];
  return spawnSync(process.execPath, [...program, ...args], { encoding: 'utf8' });
}

/** What a job prints, once it has passed its own check and written `file`. */
function succeed(file, ...args) {
  const { status, stdout, stderr } = start(...args, '--out', out);
  expect(status, stderr).toBe(0);
  expect(stdout).toMatch(/^check +passed/m);
  expect(existsSync(join(out, file))).toBe(true);
  return stdout;
}

it('lists the jobs, and the options of each', () => {
  expect(start('--help').stdout).toMatch(
    /interpolate.*warp.*lidar.*cora.*weighting.*homogenize.*morphology.*adjust.*schur/s,
  );
  expect(start('morphology', '--help').stdout).toMatch(/--size/);
});

it('trains to the same accuracy on both backends', () => {
  const [onGpu, onCpu] = ['webgpu', 'cpu'].map((backend) =>
    Number(succeed('cora.png', 'cora', '--steps', '15', '--backend', backend).match(/train (\d+) of 180/)[1]),
  );
  expect(onCpu).toBeGreaterThan(150);
  expect(Math.abs(onGpu - onCpu)).toBeLessThan(2);
});

it('pulls a generated path back', () => {
  const [, before, after] = succeed('adjust.png', 'adjust').match(/from (\S+) mm to (\S+) mm/);
  expect(after / before).toBeLessThan(0.05);
});

it('runs on tensors from a file', () => {
  const layer = inRepository('packages/spline-conv/test/cases/weighting-odd.safetensors');
  expect(succeed('weighting.safetensors', 'weighting', layer)).toMatch(/71 edges from 13 to 7 channels/);
  const graph = inRepository('packages/schur-e/test/cases/block-e-window.safetensors');
  expect(succeed('schur.png', 'schur', graph, '--patches-per-frame', '12', '--t0', '6')).toMatch(
    /672 edges in 56 blocks give a 30x30/,
  );
});

it.each([
  [['lidr'], /unknown command 'lidr'/],
  [['warp', 'one.png'], /two frames and their flow/],
  [['warp', ...Array(3).fill(inRepository('LICENSE'))], /cannot read .*LICENSE as a .flo file/],
  [['lidar', ...Array(3).fill(inRepository('LICENSE'))], /no whole number of rows/],
  [['morphology', inRepository('LICENSE'), '--size', '2,2,2'], /has \d+ bytes, but --size 2,2,2 needs 8/],
  [['cora', inRepository('LICENSE')], /cannot read .*LICENSE: .*not safetensors/],
  [['adjust', inRepository('LICENSE')], /LICENSE has no rows of timestamp/],
  [['adjust', '--spacing', '9'], /it takes 3 keyframes/],
  [['weighting', inRepository('LICENSE')], /not safetensors/],
])('fails with a message, not a stack (%#)', (args, message) => {
  const { status, stderr } = start(...args);
  expect([status, stderr]).toEqual([1, expect.stringMatching(message)]);
  expect(stderr).not.toMatch(/^\s+at /m);
});

describe.skipIf(!hasData)('on real data', () => {
  it.each([
    ['rubberwhale', 'flow10.flo', '39.244 dB (without warping: 27.303'],
    ['venus', 'flow10.flo.gz', '28.610 dB (without warping: 20.023'],
  ])('rebuilds %s', (scene, flow, figures) => {
    const files = ['frame10.png', 'frame11.png', flow].map((file) => dataPath('interp-warp', scene, file));
    expect(succeed('warp.png', 'warp', ...files)).toContain(figures);
  });

  it('interpolates RubberWhale', () => {
    const [truth, ...files] = ['frame10i11.png', 'frame10.png', 'frame11.png', 'flow10.flo'].map((file) =>
      dataPath('interp-warp', 'rubberwhale', file),
    );
    expect(succeed('flow.png', 'interpolate', ...files, '--truth', truth)).toContain('41.669 dB');
  });

  it("counts the points in KITTI's boxes", () => {
    const files = ['velodyne/000008.bin', 'label_2/000008.txt', 'calib/000008.txt'].map((file) =>
      dataPath('roiaware-pool3d', file),
    );
    const counts = [...succeed('lidar.png', 'lidar', ...files).matchAll(/Car: (\d+) points/g)].map(
      ([, count]) => Number(count),
    );
    expect(counts).toEqual([1325, 1900, 881, 659, 55, 162]);
  });

  it("evaluates PyTorch Geometric's checkpoint on Cora", () => {
    const files = ['cora.safetensors', 'cora-splinecnn.safetensors'].map((file) =>
      dataPath('spline-conv', file),
    );
    expect(start('cora', ...files).stdout).toMatch(
      /train 1676 of 1708.*val 446 of 500.*test 447 of 500.*\ncheck +passed/,
    );
  });

  it('finds the share of iron in the cast-iron scan', () => {
    const scan = dataPath('fe-conv', 'ggg40_100.raw');
    expect(succeed('morphology.png', 'morphology', scan, '--size', '100,100,100')).toContain(
      '886056 solid voxels (88.61%)',
    );
  });
});
