import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../../../', import.meta.url));

export interface Block {
  page: string;
  line: number;
  language: string;
  code: string;
}

const FENCED = /^ *```(.*)\n([\s\S]*?)^ *```$/gm;

export const read = (path: string): string => readFileSync(join(ROOT, path), 'utf8');
export const filesIn = (folder: string): string[] =>
  readdirSync(join(ROOT, folder)).map((name) => `${folder}/${name}`);

export const readmes = ['README.md', ...filesIn('packages').map((folder) => `${folder}/README.md`)];
export const pages = [...readmes, ...filesIn('docs').filter((file) => file.endsWith('.md'))];

export const blocks: Block[] = pages.flatMap((page) => {
  const text = read(page);
  return [...text.matchAll(FENCED)].map(({ 1: language, 2: code, index }) => ({
    page,
    line: text.slice(0, index).split('\n').length,
    language,
    code,
  }));
});

export const blocksIn = (language: string): Block[] => blocks.filter((block) => block.language === language);

/** A page without its code blocks. */
export const proseOf = (page: string): string => read(page).replace(FENCED, '');

/** The first group of each match. */
export const captures = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].map((match) => match[1]);

/** Writes a block as a module inside this package, so that its imports resolve. Returns the file's path. */
export function writeModule({ page, line, code }: Block): string {
  const folder = join(ROOT, 'tools/manual/out/manual');
  const file = join(folder, `${page.replaceAll('/', '-')}-${line}.ts`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(file, code);
  return file;
}
