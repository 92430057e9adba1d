// Reads a module's text, in which a line `// @file <name>` opens each piece.

/** The pieces that it was joined from. A WGSL file is named `<package>/src/<path>`. */
export function filesOf(code: string): string[] {
  return Array.from(code.matchAll(/^\/\/ @file (.*)/gm), ([, file]) => file);
}

/** The values that the host gave it, by name. Types are not among them, as the core writes those in place. */
export function definesOf(code: string): Map<string, string> {
  const piece = code.split('// @file ').find((text) => text.startsWith('defines\n')) ?? '';
  return new Map(Array.from(piece.matchAll(/const (\w+) = (.*);/g), ([, name, value]) => [name, value]));
}
