import { cpSync, existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { pack } from '../src/pack.js';
import { publishedPackages, ROOT } from '../src/packages.js';
import { scratchFolder } from '../test/scratch.js';
import { CHECKOUT_CACHE, documentedCommand, useClone } from './clone.js';
import { Project } from './project.js';

const scratch = scratchFolder();
const cli = publishedPackages().find(({ manifest }) => manifest.name === '@ops/cli');
const figuresOf = (project, args) => JSON.parse(project.bash(`npx --no ops ${args} --json`));

/** What must hold however the command was installed. */
function itRunsJobs(project) {
  beforeAll(() => {
    const inputs = join(ROOT, 'tools/jobs/test/inputs');
    cpSync(inputs, join(project.folder, 'inputs'), { recursive: true });
    cpSync(join(inputs, 'spacing-3.tif'), join(project.folder, 'scan.tif'));
  });

  it('needs no other package of ours', () => {
    expect(readdirSync(join(project.folder, 'node_modules', '@ops'))).toEqual(['cli']);
  });

  it('homogenizes a TIFF, on the GPU if that is a real one', () => {
    const { adapter } = figuresOf(project, 'morphology scan.tif --backend webgpu');
    const { backend, youngsModulus, files } = figuresOf(project, 'homogenize scan.tif');
    expect(backend).toBe(adapter.includes('in software') ? 'cpu' : 'webgpu');
    expect(youngsModulus[2]).toBeCloseTo(0.636, 3);
    expect(files.map((file) => existsSync(join(project.folder, file)))).toEqual([true, true]);
  });

  it.each([
    'warp inputs/frame.png inputs/frame.png inputs/kitti-flow.png',
    'lidar inputs/sweep-float64.npy inputs/label.txt inputs/calib.txt',
  ])('has the libraries for: %s', (args) => {
    expect(figuresOf(project, `${args} --backend cpu`).ok).toBe(true);
  });
}

describe('@ops/cli from its tarball, with npm', () => {
  const project = new Project(join(scratch, 'tarball'));
  beforeAll(() => {
    project.npm('install', pack(cli, scratch));
  });
  itRunsJobs(project);

  it('takes the CPU where webgpu could not be installed, and says so', () => {
    rmSync(join(project.folder, 'node_modules', 'webgpu'), { recursive: true });
    expect(project.bash('npx --no ops morphology scan.tif')).toMatch(/^adapter +CPU.*webgpu package/m);
  });
});

describe('@ops/cli from a git URL, with pnpm', () => {
  const { url, PATH } = useClone(scratch);
  const project = new Project(join(scratch, 'git'));
  beforeAll(() => {
    project.bash(documentedCommand('packages/cli/README.md'), { PATH, TURBO_CACHE_DIR: CHECKOUT_CACHE, url });
  });
  itRunsJobs(project);
});
