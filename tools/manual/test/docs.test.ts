import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createDevice } from '@ops/core';
import { warp } from '@ops/interp-warp';
import { failAllocation } from '@ops/testing';
import ts from 'typescript';
import { describe, expect, it } from 'vitest';
import {
  type Block,
  blocks,
  blocksIn,
  captures,
  filesIn,
  pages,
  proseOf,
  ROOT,
  read,
  readmes,
  writeModule,
} from './manual.js';

/** What a page's fragments, its blocks without imports, take for granted. */
const CONTEXTS: Record<string, string> = {
  'packages/roiaware-pool3d/README.md': `
    import type { Tensor } from '@ops/core';
    import { planRois, roiawarePool3dSparse, roiawarePool3dSparseBackward } from '@ops/roiaware-pool3d';
    type Floats = Tensor<'float32'>;
    declare const rois: Floats, points: Floats, features: Floats, partFeatures: Floats, gradOut: Floats;
  `,
};

const node = (...args: string[]): string =>
  execFileSync(process.execPath, ['--import', 'tsx', ...args], {
    encoding: 'utf8',
    env: { ...process.env, FORCE_COLOR: '0' },
  });

it('has code blocks only in the languages that are checked here', () => {
  // A text block is a formula.
  expect(blocks.filter(({ language }) => !['ts', 'sh', 'text'].includes(language))).toEqual([]);
});

describe('TypeScript', () => {
  const promisedBy = ({ code }: Block): string | undefined => /\nconsole\.log.* \/\/ (.*)\n$/.exec(code)?.[1];
  const programs = blocksIn('ts').filter(promisedBy);

  it('type-checks', () => {
    // `npm run check` type-checks the recipes beside their runtimes, and `npm run test:browser` runs them.
    const recipes = filesIn('tools/interop/src').map(read);
    const files = blocksIn('ts')
      .filter(({ code }) => !recipes.includes(code))
      .map((block) => {
        const context = block.code.startsWith('import ') ? '' : (CONTEXTS[block.page] ?? '');
        return writeModule({ ...block, code: context + block.code });
      });
    const { compilerOptions } = JSON.parse(read('tsconfig.base.json'));
    const lenient = { noUnusedLocals: false, moduleDetection: 'force' };
    const { options } = ts.convertCompilerOptionsFromJson({ ...compilerOptions, ...lenient }, ROOT);
    const host = ts.createCompilerHost(options);
    const program = ts.createProgram(files, options, host);
    expect(ts.formatDiagnostics(ts.getPreEmitDiagnostics(program), host)).toBe('');
  });

  const libraries = readmes.filter((page) => page !== 'packages/cli/README.md');
  it.each([...libraries, 'docs/kernels.md'])('opens with a whole program in %s', (page) => {
    expect(programs).toContain(blocksIn('ts').find((block) => block.page === page));
  });

  it.each(programs)('prints what line $line of $page says it does', (block) => {
    // A list is printed in brackets, after its type.
    const lastLine = node(writeModule(block)).trim().split('\n').at(-1);
    expect(/\[ (.*) \]$/.exec(lastLine)?.[1] ?? lastLine).toBe(promisedBy(block));
  });

  it('recovers from a failed allocation as docs/core.md says', async () => {
    const [recipe] = blocksIn('ts').filter(({ code }) => code.includes('function readOrRetry'));
    const { readOrRetry } = await import(writeModule(recipe));
    using device = await createDevice();
    const inputs = { image: device.tensor([7], [1, 1, 1, 1]), flow: device.zeros([1, 2, 1, 1]) };
    const spare = device.zeros([1000]);
    using _ = failAllocation(device.gpuDevice as GPUDevice, 0);
    expect(await readOrRetry(() => warp(inputs), [spare])).toEqual(Float32Array.of(7));
    expect(device.memory().tensors).toBe(2);
  });
});

describe('the shell', () => {
  const commandsOf = (page: string): string =>
    [
      ...blocksIn('sh').flatMap((block) => (block.page === page ? block.code.replace(/ +# .*/g, '') : [])),
      ...captures(proseOf(page), /`(.*?)`/g),
    ].join('\n');
  const commands = pages.map(commandsOf).join('\n');

  it.each(blocksIn('sh'))('parses line $line of $page', ({ code }) => {
    expect(() => execFileSync('bash', ['-n'], { input: code })).not.toThrow();
  });

  it('has every npm script that is named', () => {
    const named = new Set(captures(commands, /\bnpm run ([\w:]+)/g));
    expect(named).toContain('bench');
    expect(Object.keys(JSON.parse(read('package.json')).scripts)).toEqual(expect.arrayContaining([...named]));
  });

  it('installs only our packages and their peer', () => {
    const manifests = filesIn('packages').map((folder) => JSON.parse(read(`${folder}/package.json`)));
    const known = manifests.flatMap(({ name, peerDependencies = {} }) => [
      name,
      ...Object.keys(peerDependencies),
    ]);
    const named = captures(commands, /^npm install (.*)/gm).flatMap((names) => names.split(' '));
    expect(new Set(named)).toEqual(new Set(known));
  });

  it.each(captures(commands, /^(?:npm start --|npx ops) (\w.*)/gm))(
    'has the job and options of: %s',
    (command) => {
      const [job, ...args] = command.split(' ');
      const help = execFileSync(process.execPath, [join(ROOT, 'packages/cli/dist/main.js'), job, '--help'], {
        encoding: 'utf8',
      });
      for (const word of [job, ...args.filter((arg) => arg.startsWith('--'))]) expect(help).toContain(word);
    },
  );

  it('has every path that is named', () => {
    const named = captures(commands, /^((?:packages|tools|docs|\.ci|\.github)\/[\w./-]+)$/gm);
    expect(named).toContain('.ci/run');
    expect(named.filter((path) => !existsSync(join(ROOT, path)))).toEqual([]);
  });
});

it.each(pages)('links only to files and headings that exist, in %s', (page) => {
  const anchorsOf = (file: string): string[] =>
    captures(proseOf(file), /^#+ (.*)/gm).map((heading) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = captures(proseOf(page), /\]\((?!https:)(.*?)\)/g).filter((link) => {
    const [path, anchor] = link.split('#');
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(broken).toEqual([]);
});
