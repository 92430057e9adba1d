import { createDevice, type Device } from '@ops/core';
import { Option } from 'commander';

export interface BackendFlag {
  backend?: 'webgpu' | 'cpu';
}

export function backendOption(verb: string): Option {
  const help = `where to ${verb}; by default webgpu, or cpu for a file if there is no real GPU`;
  return new Option('--backend <name>', help).choices(['webgpu', 'cpu']);
}

/** On real inputs, a software adapter takes several times as long as the CPU backend. */
export async function openDevice({ backend }: BackendFlag, file: string | undefined): Promise<Device> {
  const device = await createDevice({ backend });
  if (backend || !file || !device.gpuDevice?.adapterInfo.isFallbackAdapter) return device;
  device.dispose();
  return createDevice({ backend: 'cpu' });
}
