import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { CompilerState, Extractor, ExtractorConfig, type IConfigFile } from '@microsoft/api-extractor';
import type { Package } from './packages.js';

const COMPILER_OPTIONS = {
  target: 'ES2022',
  module: 'NodeNext',
  strict: true,
  skipLibCheck: true,
  types: [],
};

export interface Report {
  readonly owner: Package;
  readonly text: string;
}

function entryFiles({ folder, manifest }: Package): [specifier: string, file: string][] {
  return Object.entries(manifest.exports ?? {}).map(([entry, { types }]) => [
    posix.join(manifest.name, entry),
    join(folder, types),
  ]);
}

function configure({ folder }: Package, entryFile: string, scratch: string): ExtractorConfig {
  const configObject: IConfigFile = {
    projectFolder: folder,
    mainEntryPointFilePath: entryFile,
    newlineKind: 'lf',
    compiler: { overrideTsconfig: { compilerOptions: COMPILER_OPTIONS, files: [entryFile] } },
    apiReport: {
      enabled: true,
      reportFileName: 'entry',
      reportFolder: scratch,
      reportTempFolder: scratch,
      // A type that a signature uses is part of the surface, exported or not.
      includeForgottenExports: true,
    },
  };
  const packageJsonFullPath = join(folder, 'package.json');
  return ExtractorConfig.prepare({ configObject, configObjectFullPath: undefined, packageJsonFullPath });
}

/** One entry point's declarations, as a fenced block. */
function declarations(config: ExtractorConfig, compilerState: CompilerState, scratch: string): string {
  const { errorCount } = Extractor.invoke(config, {
    compilerState,
    localBuild: true,
    messageCallback: (message) => {
      message.handled = message.logLevel !== 'error';
    },
  });
  if (errorCount > 0) throw new Error(`API Extractor could not read ${config.mainEntryPointFilePath}.`);
  const report = readFileSync(join(scratch, 'entry.api.md'), 'utf8');
  // Its notes on which names have doc comments say nothing about the surface.
  return report
    .slice(report.indexOf('```'))
    .replace(/^ *\/\/ (@public|\(undocumented\)|\(No @packageDocumentation).*\n/gm, '')
    .replace(/\n+```\n$/, '\n```\n');
}

/** The public surface of each built library, with a section for each entry point. */
export function apiReports(published: readonly Package[], scratch: string): Report[] {
  const packages = published.filter(({ manifest }) => manifest.exports);
  const files = packages.flatMap(entryFiles).map(([, file]) => file);
  // One compiler for all: most of its time goes into reading the DOM's types.
  const compiler = CompilerState.create(configure(packages[0], files[0], scratch), {
    additionalEntryPoints: files,
  });
  return packages.map((owner) => {
    const sections = entryFiles(owner).map(
      ([specifier, file]) =>
        `## ${specifier}\n\n${declarations(configure(owner, file, scratch), compiler, scratch)}`,
    );
    return { owner, text: ['# API report\n\nWritten by `npm run api`.\n', ...sections].join('\n') };
  });
}

export function writeReport({ owner, text }: Report): void {
  writeFileSync(join(owner.folder, 'api.md'), text);
}

/** Nothing if the committed report is this one, or else the lines that went and came. */
export function reportProblems({ owner, text }: Report): string[] {
  const file = join(owner.folder, 'api.md');
  const committed = existsSync(file) ? readFileSync(file, 'utf8') : '';
  if (committed === text) return [];
  const [before, after] = [committed.split('\n'), text.split('\n')];
  const changes = [
    ...before.filter((line) => !after.includes(line)).map((line) => `- ${line}`),
    ...after.filter((line) => !before.includes(line)).map((line) => `+ ${line}`),
  ];
  return [
    [`${owner.path}/api.md is out of date: run \`npm run api\`, and commit it.`, ...changes].join('\n'),
  ];
}
