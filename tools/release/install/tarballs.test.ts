import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { beforeAll, describe, expect, it } from 'vitest';
import { pack } from '../src/pack.js';
import { scratchFolder } from '../test/scratch.js';
import { core, operators, Project } from './project.js';
import { itWorksAlone } from './usage.js';

const scratch = scratchFolder();
const tarball = (published) => `../${basename(published.folder)}.tgz`;
const everything = new Project(join(scratch, 'everything'));

beforeAll(() => {
  for (const published of [core, ...operators]) pack(published, scratch);
  everything.npm('install', ...[core, ...operators].map(tarball), 'webgpu');
});

describe.each(operators)('$manifest.name from its tarball, with npm', (operator) => {
  const project = new Project(join(scratch, basename(operator.folder)));
  beforeAll(() => {
    project.npm('install', tarball(core), tarball(operator));
  });
  // Linked, because it unpacks to 130 MB.
  const webgpu = ({ folder }) => join(folder, 'node_modules', 'webgpu');
  itWorksAlone(operator.manifest.name, project, () =>
    symlinkSync(webgpu(everything), webgpu(project), 'junction'),
  );
});

describe('a Vite build with no configuration, where webgpu is installed', () => {
  function build(code) {
    everything.write('index.html', '<script type="module" src="./main.js"></script>');
    everything.write('main.js', code);
    everything.tool('vite', ['build']);
    const assets = join(everything.folder, 'dist', 'assets');
    return readdirSync(assets)
      .map((file) => readFileSync(join(assets, file), 'utf8'))
      .join('\n');
  }

  it('holds nothing from Node, with every export of every package', () => {
    const entries = [core, ...operators].flatMap(({ manifest }) =>
      Object.keys(manifest.exports).map((entry) => manifest.name + entry.slice(1)),
    );
    const bundle = build(
      entries.map((entry, i) => `import * as m${i} from '${entry}'; window.m${i} = m${i};`).join('\n'),
    );
    expect(bundle).toContain('@compute');
    const fromNode =
      /["'`]node:|browser-external|\brequire\(|\bprocess\.\w|\bBuffer\.|import\(["'`][^.]|dawn-features/g;
    expect(bundle.match(fromNode)).toBeNull();
  });

  it.each([
    ['the core', 18_000, 'window.used = core;'],
    [
      'the core with only warp',
      22_000,
      "import { warp } from '@ops/interp-warp'; window.used = [core, warp];",
    ],
  ])('keeps %s under %i bytes, minified and gzipped', (subject, limit, code) => {
    const bundle = build(`import * as core from '@ops/core'; ${code}`);
    const bytes = gzipSync(bundle).length;
    console.log(`${subject}: ${bytes} bytes`);
    expect(bundle).toContain('requestAdapter');
    expect(bytes).toBeLessThan(limit);
  });
});
