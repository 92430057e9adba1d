import { element } from './dom.js';

const TYPE_IMPORT = /^import type .*\n/gm;
const TOKEN =
  /(?<comment>\/\/.*|\/\*[\s\S]*?\*\/)|(?<string>'.*?')|(?<keyword>\b(?:as|async|await|const|export|for|from|function|if|import|let|new|of|return|throw|type|yield)\b)|(?<call>#?\b[a-z]\w*(?=\())|\w+|[\s\S]/g;

/** TypeScript source in colour, without its imports of types. */
export function listing(source: string): HTMLElement {
  const code = element('code');
  for (const { 0: text, groups = {} } of source.replace(TYPE_IMPORT, '').trim().matchAll(TOKEN)) {
    const className = Object.keys(groups).find((kind) => groups[kind]);
    code.append(className ? element('span', { className }, text) : text);
  }
  code.normalize();
  // Focusable, so that the keyboard can scroll it.
  return element('pre', { tabIndex: 0 }, code);
}
