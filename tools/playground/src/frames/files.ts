import { parseFile, unzipped } from '@ops/jobs/files';
import { checkFrameSize, readFlow } from '@ops/jobs/frames/flow';
import { type Clip, MAX_FLOW_MEGABYTES } from './types.js';

export async function readClip([first, second, flowFile]: File[]): Promise<Clip> {
  const flow = await readFlow(unzipped(flowFile, MAX_FLOW_MEGABYTES));
  const readFrame = async (file: File): Promise<ImageBitmap> =>
    checkFrameSize(await parseFile(file, () => createImageBitmap(file)), file, flow);
  return { frames: [await readFrame(first), await readFrame(second)], flow };
}
