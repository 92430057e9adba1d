import { readFileSync } from 'node:fs';

/**
 * A `.wgsl` file as a JavaScript module. Comments and most spaces would only add to a bundle, so they go. The lines stay
 * where they are, under the file's name, so that a compile error can point into the file.
 * @param {string} path
 * @returns {string}
 */
export function loadWgsl(path) {
  const name = path.replaceAll('\\', '/').replace(/.*\/(?=[^/]+\/src\/)/, '');
  const code = readFileSync(path, 'utf8')
    .replace(/ *\/\/.*|^ +/gm, '')
    .replace(/ ?([,:;{}]) ?|(?<=[\w)\]]) ([-+*/%=]) (?=[\w(])/g, '$1$2');
  return `export default ${JSON.stringify(`// @file ${name}\n${code}`)};`;
}
