import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { cacheFolder } from './cache.js';
import { driverEnvironment } from './driver.js';

const MANIFEST = 'vk_swiftshader_icd.json';
/** Chromium brings a Vulkan loader too, so the system needs none. */
const FILES = ['libvulkan.so.1', 'libvk_swiftshader.so', MANIFEST];

/** The variables that select SwiftShader, a Vulkan driver in software. It is unpacked on first use. */
export function swiftShaderEnvironment(): NodeJS.ProcessEnv {
  const folder = cacheFolder('swiftshader');
  if (!FILES.every((file) => existsSync(join(folder, file)))) unpack(folder);
  return driverEnvironment(join(folder, MANIFEST), folder);
}

/** Takes the files out of Debian's chromium-common. With package lists of its own, apt needs no root. */
function unpack(folder: string): void {
  console.error(
    `Unpacking SwiftShader, a software WebGPU adapter, into ${folder} (a download of about 45 MB).`,
  );
  mkdirSync(folder, { recursive: true });
  const stage = mkdtempSync(join(folder, 'stage-'));
  const run = (program: string, ...args: string[]): unknown =>
    execFileSync(program, args, { cwd: stage, stdio: 'pipe' });
  try {
    mkdirSync(join(stage, 'lists', 'partial'), { recursive: true });
    const apt = ['-qq', `-oDir::State::Lists=${join(stage, 'lists')}`, `-oDir::Cache=${stage}`];
    run('apt-get', ...apt, 'update');
    run('apt-get', ...apt, 'download', 'chromium-common');
    for (const deb of readdirSync(stage).filter((file) => file.endsWith('.deb')))
      run('dpkg', '-x', deb, 'root');
    for (const file of FILES) renameSync(join(stage, 'root/usr/lib/chromium', file), join(folder, file));
  } finally {
    rmSync(stage, { recursive: true, force: true });
  }
}
