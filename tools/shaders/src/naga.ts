import { NagaError, parseWgsl, validate, writeHlsl, writeMsl } from 'naga-wasm';
import { definedTwice, indexedComponentStores } from './hlsl.js';

/** What Firefox and Deno would meet on Linux, Windows or macOS in compiling this WGSL. */
export function nagaProblems(code: string): string[] {
  const handles: { free(): void }[] = [];
  try {
    const module = parseWgsl(code);
    handles.push(module);
    const info = validate(module);
    handles.push(info);
    writeMsl(module, info, { langVersion: [2, 4] });
    // The first shader model with float16.
    const hlsl = writeHlsl(module, info, { shaderModel: '6_2' });
    return [
      ...definedTwice(hlsl).map((head) => `The HLSL defines ${head} twice.`),
      ...indexedComponentStores(hlsl).map(
        (name) => `FXC cannot store to a component of ${name} by a variable index.`,
      ),
    ];
  } catch (error) {
    if (error instanceof NagaError) return [`naga: ${error.formatted}`];
    throw error;
  } finally {
    for (const handle of handles) handle.free();
  }
}
