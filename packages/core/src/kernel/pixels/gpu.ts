import type { Tensor } from '../../api.js';
import type { Origin } from '../../backend.js';
import type { DeviceImpl } from '../../device.js';
import { OpsError } from '../../errors.js';
import type { TensorImpl } from '../../tensor.js';
import type { GpuBackend } from '../../webgpu/backend.js';
import type { GpuStorage } from '../../webgpu/storage.js';
import type { Call } from '../call.js';
import { type Canvas, contextOf, type ImageSource, redrawn, type Size } from './surface.js';

const FORMAT = 'rgba8unorm';
// GPUTextureUsage's COPY_SRC, COPY_DST and RENDER_ATTACHMENT, the last of which a browser's copy into a texture needs.
const USAGE = 0x01 | 0x02 | 0x10;
/** WebGPU copies between buffers and textures in rows of whole 256 bytes. */
const ROW_WORDS = 64;

function wordsShape({ width, height }: Size): number[] {
  return [height, ROW_WORDS * Math.ceil(width / ROW_WORDS)];
}

function sizeProblem({ gpuDevice }: GpuBackend, { width, height }: Size): string | undefined {
  const longest = gpuDevice.limits.maxTextureDimension2D;
  if (Math.max(width, height) <= longest) return undefined;
  return `the image is ${width}x${height}, but the limit on a side is ${longest} (maxTextureDimension2D)`;
}

function copyToTexture(queue: GPUQueue, source: ImageSource, texture: GPUTexture, size: Size): void {
  try {
    queue.copyExternalImageToTexture({ source }, { texture }, size);
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    // Firefox 153 does not take a video frame or element here, but it can draw either on a canvas.
    queue.copyExternalImageToTexture({ source: redrawn(source, size).canvas }, { texture }, size);
  }
}

export function importGpu(who: string, device: DeviceImpl, source: ImageSource, size: Size): Tensor<'int32'> {
  const runtime = device.runtime as GpuBackend;
  const { gpuDevice, ledger, commands } = runtime;
  const problem = sizeProblem(runtime, size);
  if (problem) throw new OpsError('limit', `${who}: ${problem}`);
  const origin: Origin = { name: who };
  const words = device.allocate(origin, wordsShape(size), 'int32', false).moveTo(device.openScope);
  if (device.dryRun) return words;
  commands.isolate();
  const { block } = words.storage(who) as GpuStorage;
  const texture = ledger.guard(origin, 'out-of-memory', 'could not allocate a texture', () =>
    gpuDevice.createTexture({ size, format: FORMAT, usage: USAGE }),
  );
  try {
    ledger.guard(origin, 'validation', 'WebGPU refused the source', () =>
      copyToTexture(gpuDevice.queue, source, texture, size),
    );
    const rows = { buffer: block.buffer, bytesPerRow: 4 * words.shape[1] };
    commands.record(origin, [block], (encoder) => encoder.copyTextureToBuffer({ texture }, rows, size));
    return words;
  } catch (error) {
    words.dispose();
    throw error;
  } finally {
    commands.afterSubmit(() => texture.destroy());
  }
}

export function presentGpu(
  call: Call,
  canvas: Canvas,
  size: Size,
  paint: (words: Tensor<'int32'>) => void,
): void {
  const runtime = (call.device as DeviceImpl).runtime as GpuBackend;
  const { gpuDevice, commands } = runtime;
  const problem = sizeProblem(runtime, size);
  if (problem) call.fail('limit', problem);
  const words = call.empty(wordsShape(size), 'int32') as TensorImpl<'int32'>;
  if ((call.device as DeviceImpl).dryRun) {
    paint(words);
    return;
  }
  const context = contextOf(call, canvas, 'webgpu', size);
  if (words.size === 0) return;
  context.configure({ device: gpuDevice, format: FORMAT, usage: USAGE });
  paint(words);
  const { block, origin } = words.storage('') as GpuStorage;
  const rows = { buffer: block.buffer, bytesPerRow: 4 * words.shape[1] };
  const texture = context.getCurrentTexture();
  commands.isolate();
  commands.record(origin, [block], (encoder) => encoder.copyBufferToTexture(rows, { texture }, size));
  // This cannot wait, even in a scope: a later resize would destroy the texture, and void all that shared the submit.
  commands.flush();
}
