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

export interface Adapter {
  /** With its driver's version. */
  readonly name: string;
  /** What to add to a process's environment for it to find this adapter. */
  readonly variables: NodeJS.ProcessEnv;
}

/** The adapter that WebGPU works on with these variables added. If there is none, throws what Dawn had to say. */
function tryAdapter(variables: NodeJS.ProcessEnv, driver: string): Adapter {
  const { status, stdout, stderr } = spawnSync(process.execPath, [probe], {
    env: { ...process.env, ...variables },
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(`WebGPU does not work on ${driver}: ${stderr.trim()}`);
  return { name: stdout, variables };
}

function softwareAdapter(name: string): Adapter {
  const install = DRIVERS.get(name);
  if (!install) throw new Error(`OPS_ADAPTER must be ${[...DRIVERS.keys()].join(' or ')}, not '${name}'.`);
  if (process.platform !== 'linux') throw new Error(`OPS_ADAPTER=${name} works only on Linux.`);
  return tryAdapter(install(), name);
}

/** The software drivers that this system can fetch, the smallest download first. */
function obtainableDrivers(): string[] {
  if (process.platform !== 'linux') return [];
  // Ubuntu and its offspring have no chromium-common.
  const hasChromium =
    existsSync('/etc/debian_version') && !/ubuntu/i.test(readFileSync('/etc/os-release', 'utf8'));
  return [...(hasChromium ? ['swiftshader'] : []), ...(isInstalled('micromamba') ? ['lavapipe'] : [])];
}

/** The adapter of the software driver that is `wanted`, or else the system's, or else one in software. */
export function findAdapter(wanted: string | undefined): Adapter {
  if (wanted) return softwareAdapter(wanted);
  const reasons: string[] = [];
  try {
    return tryAdapter({}, "the system's drivers");
  } catch (error) {
    reasons.push((error as Error).message);
  }
  for (const name of obtainableDrivers()) {
    try {
      return softwareAdapter(name);
    } catch (error) {
      reasons.push((error as Error).message);
    }
  }
  const advice = ADVICE[process.platform] ?? ADVICE.linux;
  throw new Error([`No WebGPU adapter was found. ${advice}`, ...reasons].join('\n\n'));
}
