// The shader modules that the last run in Deno compiled, a file each. tools/shaders reads them.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const folder = fileURLToPath(new URL('../node_modules/.cache/shaders', import.meta.url));

export interface Shader {
  kernel: string;
  code: string;
  /** The limit of the device that it was made for. */
  workgroupBytes: number;
}

export function shaderOf({ limits }: GPUDevice, { label = '', code }: GPUShaderModuleDescriptor): Shader {
  return { kernel: label, code, workgroupBytes: limits.maxComputeWorkgroupStorageSize };
}

export function startRecording(): void {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
}

export function record(shader: Shader): void {
  const json = JSON.stringify(shader);
  writeFileSync(join(folder, `${createHash('sha1').update(json).digest('hex')}.json`), json);
}

/** Those recorded after a time, in milliseconds since 1970. */
export function recordedSince(time: number): Shader[] {
  return (existsSync(folder) ? readdirSync(folder) : [])
    .map((file) => join(folder, file))
    .filter((path) => statSync(path).mtimeMs > time)
    .map((path) => JSON.parse(readFileSync(path, 'utf8')));
}
