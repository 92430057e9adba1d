import { describe, expect, it } from 'vitest';
import { serve } from './browser.js';

const site = await serve('inside/pixels.ts');
const realms = { page: await site.open('page'), worker: await site.open('worker') };

describe.each(['webgpu', 'cpu'])('on %s', (backend) => {
  const transfers = backend === 'webgpu' ? [] : expect.any(Array);

  it.each([
    ['ImageBitmap', 'page'],
    ['VideoFrame', 'page'],
    ['HTMLCanvasElement', 'page'],
    ['HTMLImageElement', 'page'],
    ['ImageBitmap', 'worker'],
    ['VideoFrame', 'worker'],
    ['OffscreenCanvas', 'worker'],
  ])('fromPixels reads a %s in a %s', async (kind, realm) => {
    const read = await realms[realm]('read', backend, kind);
    expect(read).toEqual({ shape: [1, 3, 5, 67], differing: 0, tensors: 1, transfers });
  });

  it.each([
    ['video element', 'page'],
    ['decoded frame', 'page'],
    ['decoded frame', 'worker'],
  ])('fromPixels reads a %s in a %s', async (kind, realm) => {
    const { colours, ...read } = await realms[realm]('readVideo', backend, kind);
    expect(read).toEqual({ shape: [1, 3, 16, 48], transfers });
    // Colours pass through YUV in 8 bits, and each browser rounds in its own way.
    for (const [i, level] of [0xc0, 0x30, 0x30, 0x30, 0x30, 0xc0].entries())
      expect(Math.abs(colours[i] - level), `${colours}`).toBeLessThanOrEqual(3);
  });

  it.each([
    ['element', 'page'],
    ['offscreen', 'worker'],
  ])('drawImage fills an %s canvas in a %s', async (kind, realm) => {
    const drawn = await realms[realm]('draw', backend, kind);
    expect(drawn).toEqual({ size: [67, 5], differing: 0, tensors: 1, transfers });
  });

  it('leaves the canvas untouched in device.prepare', async () => {
    expect(await realms.page('prepare', backend)).toEqual({ size: [1, 1], isFree: true, tensors: 0 });
  });

  const textureLimits = [
    ['a wide source', 'limit', /fromPixels: the image is 8193x1.*8192/],
    ['a wide image', 'limit', /drawImage: the image is 8193x1.*8192/],
  ];
  it.each([
    ['a closed bitmap', 'value', /fromPixels: source is empty, closed/],
    ['a closed frame', 'value', /fromPixels: source is empty, closed/],
    ['an empty video', 'value', /fromPixels: source is empty, closed or not yet loaded/],
    ['a URL', 'option', /fromPixels: source must be an image, but is 'frame.png'/],
    ['only a size', 'value', /fromPixels: the browser refused/],
    ['a taken canvas', 'option', /drawImage: canvas already has a context other than/],
    ['a context', 'option', /drawImage: canvas must be a canvas/],
    ...(backend === 'webgpu' ? textureLimits : []),
  ])('refuses %s', async (kind, code, message) => {
    const refusal = await realms.page('misuse', backend, kind);
    expect(refusal).toEqual({ code, message: expect.stringMatching(message), tensors: 0 });
  });
});

it('uploads an ImageData, whose bytes are on the host', async () => {
  expect(await realms.page('read', 'webgpu', 'ImageData')).toMatchObject({
    differing: 0,
    transfers: ['writeBuffer'],
  });
});
