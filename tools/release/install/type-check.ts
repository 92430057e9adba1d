import { dirname, join } from 'node:path';
import ts from 'typescript';

const LIB_FOLDER = dirname(ts.getDefaultLibFilePath({}));
// Parsing and checking TypeScript's own lib.*.d.ts is most of what tsc would spend. Every other .d.ts is checked.
const parsedLibs = new Map();

/** What tsc would print for these files, in a strict project with no ambient types. */
export function typeErrors(folder, files, settings) {
  const checks = {
    strict: true,
    skipLibCheck: false,
    skipDefaultLibCheck: true,
    target: 'es2022',
    types: [],
  };
  const { options, errors } = ts.convertCompilerOptionsFromJson({ ...checks, ...settings }, folder);
  const reader = ts.createCompilerHost(options);
  const host = {
    ...reader,
    getCurrentDirectory: () => folder,
    getSourceFile(file, version) {
      if (!file.startsWith(LIB_FOLDER)) return reader.getSourceFile(file, version);
      if (!parsedLibs.has(file)) parsedLibs.set(file, reader.getSourceFile(file, version));
      return parsedLibs.get(file);
    },
  };
  const program = ts.createProgram(
    files.map((file) => join(folder, file)),
    options,
    host,
  );
  return ts.formatDiagnostics([...errors, ...ts.getPreEmitDiagnostics(program)], host);
}
