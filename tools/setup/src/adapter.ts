import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { isInstalled } from './conda.js';
import { lavapipeEnvironment } from './lavapipe.js';
import { swiftShaderEnvironment } from './swiftshader.js';

const probe = fileURLToPath(new URL('probe.mjs', import.meta.url));

const DRIVERS = new Map([
  ['swiftshader', swiftShaderEnvironment],
  ['lavapipe', lavapipeEnvironment],
]);

const ADVICE: Partial<Record<NodeJS.Platform, string>> = {
  linux:
    "Install your GPU's Vulkan driver and the Vulkan loader. Without a GPU, install a recent Mesa lavapipe " +
    '(Ubuntu: libvulkan1 mesa-vulkan-drivers; Fedora: vulkan-loader mesa-vulkan-drivers; Arch: vulkan-swrast), ' +
    "put micromamba on the PATH for conda-forge's, " +
    "or set VK_ICD_FILENAMES to Chromium's vk_swiftshader_icd.json.",
  darwin: 'WebGPU needs Metal here: update macOS, or leave the virtual machine.',
  win32: "WebGPU needs Direct3D 12 here: install your GPU's current driver.",
};

/** Nothing if WebGPU works with these variables added, or else what Dawn had to say. */
function complaint(variables: NodeJS.ProcessEnv): string | undefined {
  const { status, stderr } = spawnSync(process.execPath, [probe], {
    env: { ...process.env, ...variables },
    encoding: 'utf8',
  });
  return status === 0 ? undefined : stderr.trim();
}

/** The variables that select a software driver, once WebGPU has been seen to work on it. */
function softwareEnvironment(name: string): NodeJS.ProcessEnv {
  const install = DRIVERS.get(name);
  if (!install) throw new Error(`OPS_ADAPTER must be ${[...DRIVERS.keys()].join(' or ')}, not '${name}'.`);
  if (process.platform !== 'linux') throw new Error(`OPS_ADAPTER=${name} works only on Linux.`);
  const variables = install();
  const reason = complaint(variables);
  if (reason !== undefined) throw new Error(`WebGPU does not work on ${name}: ${reason}`);
  return variables;
}

/** The software drivers that this system can fetch, the smallest download first. */
function obtainableDrivers(): string[] {
  if (process.platform !== 'linux') return [];
  // Ubuntu and its offspring have no chromium-common.
  const hasChromium =
    existsSync('/etc/debian_version') && !/ubuntu/i.test(readFileSync('/etc/os-release', 'utf8'));
  return [...(hasChromium ? ['swiftshader'] : []), ...(isInstalled('micromamba') ? ['lavapipe'] : [])];
}

/** The variables to add for a process to find an adapter: OPS_ADAPTER's, the system's, or one in software. */
export function adapterEnvironment(): NodeJS.ProcessEnv {
  if (process.env.OPS_ADAPTER) return softwareEnvironment(process.env.OPS_ADAPTER);
  const reasons = [complaint({})];
  if (reasons[0] === undefined) return {};
  for (const name of obtainableDrivers()) {
    try {
      return softwareEnvironment(name);
    } catch (error) {
      reasons.push((error as Error).message);
    }
  }
  const advice = ADVICE[process.platform] ?? ADVICE.linux;
  throw new Error([`No WebGPU adapter was found. ${advice}`, ...reasons].join('\n\n'));
}
