// The input of both frame jobs: two frames and the flow between them.

import type { Flow, Pixels } from '@ops/interp-warp';
import { parseFile, type UserFile } from '@ops/jobs/files';
import { type Clip, generateClip } from '@ops/jobs/frames/clip';
import { checkFrameSize, readFlow } from '@ops/jobs/frames/flow';
import type { Command } from 'commander';
import type { Session } from '../shell/session.js';

export const CLIP_USAGE = 'frame0.png frame1.png flow.flo';

export const declareClip = (command: Command): Command =>
  command.argument(
    '[files...]',
    "two frames (PNG, JPEG, WebP or TIFF), and the flow from the first to the second (.flo, .flo.gz, .npy or KITTI's .png)",
  );

/** A photo is turned upright, as a viewer shows it. Its values are as stored, whatever its colour profile. */
async function decodeImage(bytes: Uint8Array): Promise<Pixels> {
  const { default: sharp } = await import('sharp');
  const image = sharp(bytes, { autoOrient: true, ignoreIcc: true }).toColourspace('srgb').ensureAlpha();
  const { data, info } = await image.raw().toBuffer({ resolveWithObject: true });
  return { data, width: info.width, height: info.height };
}

export const readFrame = async (file: UserFile, flow: Flow): Promise<Pixels> =>
  checkFrameSize(await parseFile(file, decodeImage), file, flow);

export async function loadClip(paths: readonly string[], session: Session): Promise<Clip> {
  if (paths.length === 0) return generateClip();
  if (paths.length !== 3) throw new Error('give two frames and their flow, or no files');
  const [first, second, flowFile] = paths.map((path) => session.file(path));
  const flow = await readFlow(flowFile);
  return { frames: [await readFrame(first, flow), await readFrame(second, flow)], flow };
}
