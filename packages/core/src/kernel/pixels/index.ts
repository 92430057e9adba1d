import type { Device, Tensor } from '../../api.js';
import { OpsError, show } from '../../errors.js';
import type { Call } from '../call.js';
import { checkDevice } from '../operate-on.js';
import { importCpu, presentCpu } from './cpu.js';
import { importGpu, presentGpu } from './gpu.js';
import type { Canvas, ImageSource, Size } from './surface.js';

/** RGBA bytes, a word a pixel. `words` is [height, pitch]: a row may be padded beyond `width`. */
export interface Raster {
  readonly words: Tensor<'int32'>;
  readonly width: number;
}

function sizeOfSource(source: ImageSource): Partial<Size> {
  if ('displayWidth' in source) return { width: source.displayWidth, height: source.displayHeight };
  if ('videoWidth' in source) return { width: source.videoWidth, height: source.videoHeight };
  if ('naturalWidth' in source) return { width: source.naturalWidth, height: source.naturalHeight };
  return { width: source.width, height: source.height };
}

/** A snapshot of a browser's image, not premultiplied. The caller owns `words`. Errors name the function `who`. */
export function importPixels(who: string, device: Device, source: ImageSource): Raster {
  checkDevice(who, device);
  const { width, height } = typeof source === 'object' && source ? sizeOfSource(source) : ({} as Size);
  if (width === undefined || height === undefined) {
    throw new OpsError('option', `${who}: source must be an image, but is ${show(source)}`);
  }
  if (width * height === 0) throw new OpsError('value', `${who}: source is empty, closed or not yet loaded`);
  try {
    const words = (device.backend === 'cpu' ? importCpu : importGpu)(who, device, source, { width, height });
    return { words, width };
  } catch (cause) {
    if (cause instanceof OpsError) throw cause;
    // Such as a picture from another origin.
    throw new OpsError('value', `${who}: the browser refused to read source: ${cause}`, { cause });
  }
}

/**
 * Resizes a canvas and shows what `paint` writes, opaque. It takes the canvas's `webgpu` context or, on the CPU
 * backend, its `2d` one.
 */
export function presentPixels(call: Call, canvas: Canvas, size: Size, paint: (raster: Raster) => void): void {
  if (typeof canvas?.getContext !== 'function') {
    call.fail('option', `canvas must be a canvas, but is ${show(canvas)}`);
  }
  (call.device.backend === 'cpu' ? presentCpu : presentGpu)(call, canvas, size, (words) =>
    paint({ words, width: size.width }),
  );
}
