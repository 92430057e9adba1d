import type { Defines, Kernel } from '../../kernel/kernel.js';
import faultsSource from './faults.wgsl';
import gridSource from './grid.wgsl';

/** No kernel has this many buffers of its own. */
export const FAULTS_BINDING = 31;

/** The line that opens each piece of a shader, and names it. */
const HEADING = /^\/\/ @file (.*)\n/;

/** The WGSL of one variant of a kernel: its pieces, its constants and what the core adds. */
export function compose(kernel: Kernel, defines: Defines): string {
  const prelude = Object.entries({ ...kernel.constants, ...defines }).map(declare);
  const pieces = [
    ...kernel.source.map((piece, position) => withHeading(piece, `source[${position}]`)),
    withHeading(prelude.join('\n'), 'defines'),
    gridSource,
    kernel.reportsFaults ? faultsSource.replace('FAULTS_BINDING', `${FAULTS_BINDING}`) : '',
  ];
  const enables = prelude.some((line) => /f16\b/.test(line)) ? 'enable f16;\n' : '';
  return enables + expandAliases(pieces.join('\n'));
}

/** The piece that a line of composed WGSL came from, with its number there and its text. */
export function locate(code: string, lineNumber: number): string {
  const lines = code.split('\n').slice(0, lineNumber);
  const heading = lines.findLastIndex((line) => HEADING.test(`${line}\n`));
  const name = HEADING.exec(`${lines[heading]}\n`)?.[1];
  return `${name}, line ${lineNumber - heading - 1}, \`${lines.at(-1)?.trim()}\``;
}

function withHeading(piece: string, fallbackName: string): string {
  const [heading = '', name = fallbackName] = HEADING.exec(piece) ?? [];
  return `// @file ${name}\n${blankComments(piece.slice(heading.length))}`;
}

/** Comments must not be taken for declarations. Block comments nest in WGSL, and line ends are kept. */
function blankComments(code: string): string {
  const innermost = /\/\*(?:(?!\/\*|\*\/)[\s\S])*\*\//;
  for (let start = code.search(/\/[/*]/); start >= 0; start = code.search(/\/[/*]/)) {
    const rest = code.slice(start);
    const blanked = rest.replace(rest[1] === '/' ? /.*/ : innermost, (text) => text.replace(/.+/g, ' '));
    // The compiler reports a comment that never ends.
    if (blanked === rest) break;
    code = code.slice(0, start) + blanked;
  }
  return code;
}

function declare([name, value]: [string, Defines[string]]): string {
  if (typeof value === 'string') return `alias ${name} = ${value};`;
  if (typeof value === 'object') return `const ${name} = array<u32, ${value.length}>(${value});`;
  return `const ${name} = ${typeof value === 'number' ? literal(value) : value};`;
}

function literal(value: number): string {
  if (value === value >>> 0) return `${value}u`;
  return value === (value | 0) ? `${value}` : value.toExponential();
}

/**
 * Writes each alias's type in its place. naga, the compiler of Firefox and Deno, takes an alias for a type of its
 * own: it then refuses valid WGSL, and defines a helper twice in its HLSL. This can go once naga has that mended.
 */
function expandAliases(code: string): string {
  for (const [, name] of code.matchAll(/\balias\s+(\w+)/g)) {
    const declaration = new RegExp(`\\balias +${name} *= *([^;\\n]+);`);
    const type = declaration.exec(code)?.[1];
    // Where a variable or a member shadows the alias or a name in its type, only a compiler can tell them apart.
    const declared = (word: string): number =>
      code.match(new RegExp(`\\b(let|var|const)\\s+${word}\\b|\\b${word}\\s*:`, 'g'))?.length ?? 0;
    if (!type || declared(name) > 0 || type.match(/\w+/g)?.some((word) => declared(word) > 1)) continue;
    code = code
      .replace(declaration, '')
      .replace(new RegExp(`//.*|\\.?\\b${name}\\b`, 'g'), (word) => (word === name ? type : word));
  }
  return code;
}
