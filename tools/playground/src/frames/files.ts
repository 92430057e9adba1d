import { type Flow, readFlo } from '@ops/interp-warp';
import { parseFile } from '../worker/job.js';
import { type Clip, MOST_FLOW_MEGABYTES } from './types.js';

async function gunzip(file: File): Promise<Uint8Array> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      size += chunk.length;
      stream.enqueue(chunk);
      if (size > 1e6 * MOST_FLOW_MEGABYTES) stream.terminate();
    },
  });
  const unpacked = new Response(
    file.stream().pipeThrough(new DecompressionStream('gzip')).pipeThrough(limit),
  );
  const bytes = await unpacked
    .arrayBuffer()
    .catch(() => Promise.reject(new Error('it is not whole gzip data')));
  if (size > 1e6 * MOST_FLOW_MEGABYTES) throw new Error(`it unpacks to over ${MOST_FLOW_MEGABYTES} MB`);
  return new Uint8Array(bytes);
}

async function readFrame(file: File, { shape: [, , height, width] }: Flow): Promise<ImageBitmap> {
  const frame = await parseFile(file, () => createImageBitmap(file));
  if (frame.width === width && frame.height === height) return frame;
  throw new Error(`${file.name} is ${frame.width}×${frame.height}, but the flow is ${width}×${height}.`);
}

export async function readClip([first, second, flowFile]: File[]): Promise<Clip> {
  const flow = await parseFile(flowFile, async (bytes) =>
    readFlo(/\.gz$/i.test(flowFile.name) ? await gunzip(flowFile) : bytes),
  );
  return { frames: [await readFrame(first, flow), await readFrame(second, flow)], flow };
}
