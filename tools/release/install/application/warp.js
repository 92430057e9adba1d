import { createDevice } from '@ops/core';
import { warp } from '@ops/interp-warp';

export async function warpOn(backend) {
  const device = await createDevice({ backend });
  const image = device.tensor(new Float32Array([10, 20, 30, 40]), [1, 1, 1, 4]);
  const flow = device.tensor([0.5, 0.5, 0.5, 0.5, 0, 0, 0, 0], [1, 2, 1, 4]);
  const values = [...(await warp({ image, flow }, { boundary: 'border' }).read())];
  device.dispose();
  return { backend: device.backend, description: device.description, values };
}
