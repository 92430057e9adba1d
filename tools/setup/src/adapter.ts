import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { swiftShaderEnvironment } from './swiftshader.js';

const probe = fileURLToPath(new URL('probe.mjs', import.meta.url));

const ADVICE: Partial<Record<NodeJS.Platform, string>> = {
  linux:
    "Install your GPU's Vulkan driver and the Vulkan loader. Without a GPU, install a recent Mesa lavapipe " +
    '(Ubuntu: libvulkan1 mesa-vulkan-drivers; Fedora: vulkan-loader mesa-vulkan-drivers; Arch: vulkan-swrast), ' +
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

/** The variables to add for a process to find an adapter: none where there is one already. */
export function adapterEnvironment(): NodeJS.ProcessEnv {
  let reason = complaint({});
  if (reason === undefined) return {};
  if (process.platform === 'linux' && existsSync('/etc/debian_version')) {
    try {
      const variables = swiftShaderEnvironment();
      reason = complaint(variables);
      if (reason === undefined) return variables;
    } catch (error) {
      reason = `SwiftShader could not be unpacked: ${(error as Error).message}`;
    }
  }
  throw new Error(`No WebGPU adapter was found. ${ADVICE[process.platform] ?? ADVICE.linux}\n\n${reason}`);
}
