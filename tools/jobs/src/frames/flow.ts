// Optical flow, as Middlebury, KITTI and NumPy store it.
import { type Flow, readFlo } from '@ops/interp-warp';
import { extensionOf, parseFile, type UserFile } from '../files.js';
import { isNumpyFile, parseNumpy, type RealArray } from '../npy.js';

/** What a .flo file has for a vector that is not known. */
const UNKNOWN = 1e10;

function flowOf(height: number, width: number, componentAt: (pixel: number, axis: number) => number): Flow {
  const pixels = height * width;
  const data = new Float32Array(2 * pixels).map((_, i) => componentAt(i % pixels, Number(i >= pixels)));
  return { data, shape: [1, 2, height, width] };
}

/** Red and green are u and v in 64ths of a pixel, offset by 2¹⁵. Blue is 1 where they are known, and otherwise 0. */
async function parseKittiFlow(bytes: Uint8Array): Promise<Flow> {
  const { decode } = await import('fast-png');
  const { data, width, height, depth, channels } = decode(bytes);
  if (depth !== 16 || channels < 3 || data.some((value, i) => i % channels === 2 && value > 1))
    throw new Error("it is a picture, not a flow: KITTI's flow is a 16-bit colour PNG whose blue is 0 or 1");
  return flowOf(height, width, (pixel, axis) =>
    data[channels * pixel + 2] ? (data[channels * pixel + axis] - 2 ** 15) / 64 : UNKNOWN,
  );
}

/** Tells a flow from a frame, where both are PNGs. */
export async function isKittiFlow(file: Blob): Promise<boolean> {
  // Only a file whose header gives a depth of 16 bits is worth decoding.
  const [depth] = await file.slice(24, 25).bytes();
  return depth === 16 && parseKittiFlow(await file.bytes()).then(Boolean, () => false);
}

/** OpenCV gives [H, W, 2], and PyTorch [2, H, W]. */
function flowOfArray({ shape, at }: RealArray): Flow {
  const [first, second, third] = shape;
  if ((first === 2) === (third === 2))
    throw new Error(
      `its array must be [H, W, 2] or [2, H, W], and not both, but has shape (${shape.join(', ')})`,
    );
  return third === 2
    ? flowOf(first, second, (pixel, axis) => at(2 * pixel + axis))
    : flowOf(second, third, (pixel, axis) => at(axis * second * third + pixel));
}

export const readFlow = (file: UserFile): Promise<Flow> =>
  parseFile(file, async (bytes) => {
    if (isNumpyFile(file)) return flowOfArray(await parseNumpy(file, bytes, 3));
    return extensionOf(file) === 'png' ? parseKittiFlow(bytes) : readFlo(bytes);
  });

/** Returns the frame, if it has the flow's size. */
export function checkFrameSize<Frame extends { width: number; height: number }>(
  frame: Frame,
  { name }: UserFile,
  { shape: [, , height, width] }: Flow,
): Frame {
  if (frame.width === width && frame.height === height) return frame;
  throw new Error(`${name} is ${frame.width}x${frame.height}, but the flow is ${width}x${height}`);
}
