import { warp, warpBackward } from '@ops/interp-warp';
import { assertClose, download, run, upload } from '@ops/testing';
import { expectFailure, onEachGpu, useDevice } from '@ops/testing/suite';
import { expect, it } from 'vitest';
import { onEachBackend } from './devices.js';
import { scene, WILD } from './scenes.js';

const BOUNDARIES = ['dain', 'zeros', 'border'];
const cpu = useDevice({ backend: 'cpu' });

onEachGpu((device) => {
  it('takes float16 within 1e-3 where the device has it, and refuses it elsewhere', async () => {
    if (!device().features.float16) {
      await expectFailure(() => device().zeros([1], 'float16'), 'dtype', /on this device.*'float16'/);
      return;
    }
    for (const shape of [
      [2, 3, 21, 35],
      [1, 25, 5, 7],
    ]) {
      const { image, flow, gradOut } = scene(shape);
      const half = ({ data }) => device().tensor(data, shape, 'float16');
      const inputs = { image: half(image), ...upload(device(), { flow }) };
      const results = { out: warp(inputs), ...warpBackward({ ...inputs, gradOut: half(gradOut) }) };
      expect(Object.values(results).map(({ dtype }) => dtype)).toEqual(['float16', 'float16', 'float32']);
      const reference = {
        ...(await run(cpu(), warp, { image, flow })),
        ...(await run(cpu(), warpBackward, { image, flow, gradOut })),
      };
      assertClose(await download(results), reference, 1e-3);
      await expectFailure(
        () => warp({ ...inputs, flow: device().zeros(flow.shape, 'float16') }),
        'dtype',
        /flow must be float32/,
      );
      await expectFailure(
        () => warpBackward({ ...inputs, gradOut: device().zeros(shape) }),
        'dtype',
        /gradOut is float32, but image is float16/,
      );
    }
  });
});

onEachBackend((device) => {
  it.each(BOUNDARIES)(
    'returns the image for zero flow, and stays finite for any flow, with boundary %s',
    async (boundary) => {
      const { image, flow, gradOut } = scene([1, 2, 9, 9], 0);
      expect((await run(device(), warp, { image, flow }, { boundary })).out.data).toEqual(image.data);
      flow.data = flow.data.map((_, i) => WILD[i % WILD.length]);
      const results = {
        ...(await run(device(), warp, { image, flow }, { boundary })),
        ...(await run(device(), warpBackward, { image, flow, gradOut }, { boundary })),
      };
      expect(Object.values(results).map(({ data }) => data.every(Number.isFinite))).toEqual([
        true,
        true,
        true,
      ]);
    },
  );

  it('names what is wrong', async () => {
    const image = device().zeros([1, 3, 4, 5]);
    const flow = device().zeros([1, 2, 4, 5]);
    await expectFailure(
      () => warp({ image, flow: device().zeros([1, 2, 5, 4]) }),
      'shape',
      /warp: flow .* H = 4 as in image.*\[1, 2, 5, 4\]/,
    );
    await expectFailure(() => warp({ image, flow: image }), 'shape', /flow must have shape \[B, 2, H, W\]/);
    await expectFailure(() => warp({ image: device().zeros(image.shape, 'int32'), flow }), 'dtype', /image/);
    await expectFailure(
      () => warp({ image, flow }, { boundary: 'reflect' }),
      'option',
      /boundary.*'border'.*'reflect'/,
    );
    await expectFailure(() => warpBackward({ image, flow, gradOut: flow }), 'shape', /warpBackward: gradOut/);
    await expectFailure(
      () => warpBackward({ image, flow, gradOut: image }, { want: ['flow'] }),
      'option',
      /want/,
    );
  });
});

it('does not mix float32 and float64', () =>
  expectFailure(
    () => warp({ image: cpu().zeros([1, 1, 1, 1], 'float64'), flow: cpu().zeros([1, 2, 1, 1]) }),
    'dtype',
    /flow is float32, but image is float64/,
  ));
