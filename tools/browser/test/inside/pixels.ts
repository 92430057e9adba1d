import { createDevice } from '@ops/core';
import { drawImage, fromPixels, toPixels } from '@ops/interp-warp';
import { watchTransfers } from '../../src/transfers.js';

// Not a whole number of the 64-pixel rows that WebGPU copies.
const [WIDTH, HEIGHT] = [67, 5];
const bytes = new Uint8ClampedArray(4 * WIDTH * HEIGHT).map((_, i) => (i % 4 === 3 ? 255 : (i * 37) % 256));
const picture = new ImageData(bytes, WIDTH, HEIGHT);

function canvasOf(kind) {
  return kind === 'element' ? document.createElement('canvas') : new OffscreenCanvas(1, 1);
}

function painted(kind) {
  const canvas = Object.assign(canvasOf(kind), { width: WIDTH, height: HEIGHT });
  canvas.getContext('2d').putImageData(picture, 0, 0);
  return canvas;
}

const SOURCES = {
  ImageData: () => picture,
  ImageBitmap: () => createImageBitmap(picture),
  VideoFrame: () =>
    new VideoFrame(bytes, { format: 'RGBA', codedWidth: WIDTH, codedHeight: HEIGHT, timestamp: 0 }),
  OffscreenCanvas: () => painted('offscreen'),
  HTMLCanvasElement: () => painted('element'),
  async HTMLImageElement() {
    // Its layout size must not matter.
    const image = Object.assign(new Image(9, 9), { src: painted('element').toDataURL() });
    await image.decode();
    return image;
  },
};

const differing = (data) => bytes.filter((byte, i) => byte !== data[i]).length;

export async function read(backend, kind) {
  using device = await createDevice({ backend });
  const source = await SOURCES[kind]();
  const { result: image, transfers } = await watchTransfers(() => fromPixels(device, source));
  source.close?.();
  const { data } = await toPixels(image);
  return { shape: image.shape, differing: differing(data), tensors: device.memory().tensors, transfers };
}

/** A video that is red on the left and blue on the right, 48 by 16 as it is shown. */
const VIDEOS = {
  async 'video element'() {
    const canvas = Object.assign(canvasOf('element'), { width: 48, height: 16 });
    const context = canvas.getContext('2d');
    // Its layout size must not matter.
    const video = Object.assign(document.createElement('video'), { muted: true, width: 9, height: 9 });
    document.body.append(video);
    video.srcObject = canvas.captureStream();
    const painting = setInterval(() => {
      for (const [half, fillStyle] of ['#c03030', '#3030c0'].entries())
        Object.assign(context, { fillStyle }).fillRect(24 * half, 0, 24, 16);
    }, 20);
    await Promise.all([video.play(), new Promise((shown) => video.requestVideoFrameCallback(shown))]);
    clearInterval(painting);
    return video;
  },
  // As a decoder gives it: in YUV, with green padding on the right that is not shown.
  'decoded frame'() {
    const plane = (width, height, thirds) =>
      Array.from({ length: width * height }, (_, i) => thirds[Math.floor((3 * (i % width)) / width)]);
    const planes = [plane(72, 16, [79, 58, 182]), plane(36, 8, [111, 200, 30]), plane(36, 8, [200, 121, 12])];
    return new VideoFrame(Uint8Array.from(planes.flat()), {
      format: 'I420',
      codedWidth: 72,
      codedHeight: 16,
      visibleRect: { x: 0, y: 0, width: 48, height: 16 },
      colorSpace: { matrix: 'bt709', primaries: 'bt709', transfer: 'iec61966-2-1', fullRange: true },
      timestamp: 0,
    });
  },
};

/** The shape of a video's image, and the colours in the middle of its halves. */
export async function readVideo(backend, kind) {
  using device = await createDevice({ backend });
  const source = await VIDEOS[kind]();
  const { result: image, transfers } = await watchTransfers(() => fromPixels(device, source));
  source.close?.();
  const { data, width } = await toPixels(image);
  const colours = [12, 36].flatMap((x) => [...data.slice(4 * (8 * width + x)).slice(0, 3)]);
  return { shape: image.shape, colours, transfers };
}

export async function draw(backend, kind) {
  using device = await createDevice({ backend });
  const canvas = canvasOf(kind);
  const image = fromPixels(device, picture);
  const { transfers } = await watchTransfers(() =>
    device.scope(() => {
      drawImage(device.zeros([1, 3, 2, 2]), canvas);
      drawImage(image, canvas);
    }),
  );
  const copy = new OffscreenCanvas(WIDTH, HEIGHT).getContext('2d');
  copy.drawImage(canvas, 0, 0);
  const { data } = copy.getImageData(0, 0, WIDTH, HEIGHT);
  await device.sync();
  const size = [canvas.width, canvas.height];
  return { size, differing: differing(data), tensors: device.memory().tensors, transfers };
}

/** The canvas must keep its size, and still be free to take any kind of context. */
export async function prepare(backend) {
  using device = await createDevice({ backend });
  const [source, canvas] = [await SOURCES.ImageBitmap(), new OffscreenCanvas(1, 1)];
  await device.prepare(() => drawImage(fromPixels(device, source), canvas));
  const isFree = canvas.getContext('bitmaprenderer') !== null;
  return { size: [canvas.width, canvas.height], isFree, tensors: device.memory().tensors };
}

export async function misuse(backend, kind) {
  using device = await createDevice({ backend, limits: 'default' });
  const [bitmap, frame] = [await SOURCES.ImageBitmap(), SOURCES.VideoFrame()];
  for (const source of [bitmap, frame]) source.close();
  const taken = new OffscreenCanvas(1, 1);
  taken.getContext('bitmaprenderer');
  const wide = new OffscreenCanvas(8193, 1);
  wide.getContext('2d');
  const attempts = {
    'a closed bitmap': () => fromPixels(device, bitmap),
    'a closed frame': () => fromPixels(device, frame),
    'an empty video': () => fromPixels(device, document.createElement('video')),
    'a URL': () => fromPixels(device, 'frame.png'),
    'only a size': () => fromPixels(device, { width: 2, height: 2 }),
    'a wide source': () => fromPixels(device, wide),
    'a taken canvas': () => drawImage(device.zeros([1, 3, 2, 2]), taken),
    'a context': () => drawImage(device.zeros([1, 3, 2, 2]), wide.getContext('2d')),
    'a wide image': () => drawImage(device.zeros([1, 3, 1, 8193]), new OffscreenCanvas(1, 1)),
  };
  try {
    return device.scope(attempts[kind]);
  } catch ({ code, message }) {
    await device.sync();
    return { code, message, tensors: device.memory().tensors };
  }
}
