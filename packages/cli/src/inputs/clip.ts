// The input of the frame jobs: two frames, and perhaps the flow between them.

import type { Device } from '@ops/core';
import { type Flow, type FramePair, fromPixels, type Pixels } from '@ops/interp-warp';
import { parseFile, type UserFile } from '@ops/jobs/files';
import { type Clip, generateClip } from '@ops/jobs/frames/clip';
import { checkFrameSize, readFlow } from '@ops/jobs/frames/flow';
import { type Command, Option } from 'commander';
import type { Session } from '../shell/session.js';

export type Pair = Omit<Clip, 'flow'> & { flow?: Flow };

export const FRAMES_HELP = 'two frames (PNG, JPEG, WebP or TIFF)';
export const FLOW_HELP = "the flow from the first to the second (.flo, .flo.gz, .npy or KITTI's .png)";

export const declareQuality = (command: Command): Command =>
  command.addOption(
    new Option('--quality <level>', 'how hard to look for the motion; by default balanced').choices([
      'fast',
      'balanced',
      'best',
    ]),
  );

/** A photo is turned upright, as a viewer shows it. Its values are as stored, whatever its colour profile. */
async function decodeImage(bytes: Uint8Array): Promise<Pixels> {
  const { default: sharp } = await import('sharp');
  const image = sharp(bytes, { autoOrient: true, ignoreIcc: true }).toColourspace('srgb').ensureAlpha();
  const { data, info } = await image.raw().toBuffer({ resolveWithObject: true });
  return { data, width: info.width, height: info.height };
}

/** Reads a frame that must have the size of the first. */
export async function readFrameLike(file: UserFile, first: Pixels): Promise<Pixels> {
  const frame = await parseFile(file, decodeImage);
  const [size, expected] = [frame, first].map(({ width, height }) => `${width}x${height}`);
  if (size !== expected) throw new Error(`${file.name} is ${size}, but the first frame is ${expected}`);
  return frame;
}

/** Two frames and their flow. */
export async function loadClip(paths: readonly string[], session: Session): Promise<Clip> {
  if (paths.length === 0) return generateClip();
  if (paths.length !== 3) throw new Error('give two frames and their flow, or no files');
  const [first, second, flowFile] = paths.map((path) => session.file(path));
  const flow = await readFlow(flowFile);
  const read = async (file: UserFile): Promise<Pixels> =>
    checkFrameSize(await parseFile(file, decodeImage), file, flow);
  return { frames: [await read(first), await read(second)], flow };
}

/** Two frames whose motion is not known. */
export async function loadPair(paths: readonly string[], session: Session): Promise<Pair> {
  if (paths.length === 0) {
    const { streetAt } = await import('./street.js');
    return { frames: [streetAt(0), streetAt(1)], frameAt: streetAt };
  }
  if (paths.length !== 2) throw new Error('give two frames, or no files');
  const first = await parseFile(session.file(paths[0]), decodeImage);
  return { frames: [first, await readFrameLike(session.file(paths[1]), first)] };
}

export const uploadPair = (device: Device, [first, second]: readonly Pixels[]): FramePair<'float32'> => ({
  frame0: fromPixels(device, first),
  frame1: fromPixels(device, second),
});
