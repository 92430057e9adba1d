import { warpOn } from './warp.js';

test.each(['cpu', 'webgpu'])(
  'warps on %s',
  async (backend) => {
    expect(await warpOn(backend)).toMatchObject({ backend, values: [15, 25, 35, 40] });
  },
  60_000,
);
