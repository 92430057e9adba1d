// What docs/toolchains.md promises, on the tarballs. The tools are the newest releases of the majors named here.
import { cpSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { pack } from '../src/pack.js';
import { scratchFolder } from '../test/scratch.js';
import { core, operators, Project } from './project.js';

const TOOLS = ['esbuild@0', 'jest@30', 'next@16', 'react@19', 'react-dom@19', 'vite@8', 'webpack@5'];
const TYPESCRIPTS = ['5.7', '5.9', '6', '7'];
/** What the fixtures' call of `warp` gives. */
const WARPED = [15, 25, 35, 40];

const scratch = scratchFolder();
const project = new Project(join(scratch, 'application'));
const libraries = [core, ...operators];

beforeAll(() => {
  const compilers = TYPESCRIPTS.map((version) => `typescript-${version}@npm:typescript@${version}`);
  project.npm('install', ...libraries.map((library) => pack(library, scratch)), ...TOOLS, ...compilers);
  cpSync(join(import.meta.dirname, 'application'), project.folder, { recursive: true });
});

function scriptsIn(folder) {
  return readdirSync(join(project.folder, folder), { recursive: true })
    .filter((file) => file.endsWith('.js'))
    .map((file) => readFileSync(join(project.folder, folder, file), 'utf8'))
    .join('\n');
}

/** Each builds the page, and names the folder of the scripts that a browser gets. */
const PAGE_BUILDS = [
  ['Next.js', 'next build', '.next/static'],
  ['Vite', 'vite build --outDir out/vite', 'out/vite'],
  ['webpack', 'node webpack.js web page.js', 'out/web'],
];

/** Each bundles the program, and names the file to run. */
const NODE_BUILDS = [
  ['esbuild', 'esbuild program.js --bundle --platform=node --outfile=out/program.cjs', 'out/program.cjs'],
  [
    'esbuild, as a minified module',
    'esbuild program.js --bundle --platform=node --format=esm --minify --outfile=out/program.mjs',
    'out/program.mjs',
  ],
  ['webpack', 'node webpack.js node program.js', 'out/node/main.cjs'],
];

const exec = (command) =>
  project.bash(`PATH="$PWD/node_modules/.bin:$PATH"; ${command} 2>&1`, { NEXT_TELEMETRY_DISABLED: '1' });

describe.each([
  ['without webgpu', false],
  ['with webgpu', true],
])('%s', (_, hasWebgpu) => {
  beforeAll(() => {
    if (hasWebgpu) project.npm('install', 'webgpu');
    for (const built of ['.next', 'out'])
      rmSync(join(project.folder, built), { recursive: true, force: true });
    expect(readdirSync(join(project.folder, 'node_modules')).includes('webgpu')).toBe(hasWebgpu);
  });

  it.each(PAGE_BUILDS)('%s builds a page that holds nothing of Dawn', (_, command, folder) => {
    expect(exec(command)).not.toMatch(/warn/i);
    const scripts = scriptsIn(folder);
    expect(scripts.includes('@compute')).toBe(true);
    expect(scripts.includes('dawn-features')).toBe(false);
  });

  const outcome = hasWebgpu ? 'gets WebGPU' : 'takes the CPU, and says why';
  it.each(NODE_BUILDS)(`a Node program bundled by %s ${outcome}`, (_, command, file) => {
    expect(exec(command)).not.toMatch(/warn/i);
    const { backend, description, values } = JSON.parse(project.node(file));
    expect({ backend, values }).toEqual({ backend: hasWebgpu ? 'webgpu' : 'cpu', values: WARPED });
    expect(description.includes('npm install webgpu')).toBe(!hasWebgpu);
  });

  if (hasWebgpu) {
    it('Jest runs a test on each backend, as an ES module', () => {
      expect(exec('NODE_OPTIONS=--experimental-vm-modules jest warp.spec.js')).toMatch(/Tests: +2 passed/);
    });
  }
});

describe.each(TYPESCRIPTS)('TypeScript %s', (version) => {
  it("checks every entry point and a user's file, with skipLibCheck off", () => {
    const entries = libraries.flatMap(({ manifest }) =>
      Object.keys(manifest.exports).map((entry) => manifest.name + entry.slice(1)),
    );
    project.write('entries.ts', entries.map((entry, i) => `export * as m${i} from '${entry}';`).join('\n'));
    expect(exec(`node node_modules/typescript-${version}/bin/tsc --project tsconfig.user.json`)).toBe('');
  });
});
