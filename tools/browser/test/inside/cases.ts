import { suites } from '@ops/catalog/suites';
import { createDevice } from '@ops/core';
import { checkCase, parseCase } from '@ops/testing/case';

const devices = [];

export async function start(limits) {
  devices.push(await createDevice({ limits }), await createDevice({ backend: 'cpu' }));
  return { hasDocument: 'document' in globalThis, backends: devices.map(({ backend }) => backend) };
}

export async function check(name, base64, variant) {
  const bytes = Uint8Array.fromBase64(base64);
  for (const device of devices) await checkCase(device, suites[name], parseCase(bytes, variant));
  return 'passed';
}
