import type { Tensor } from '../../api.js';
import type { DeviceImpl } from '../../device.js';
import type { Call } from '../call.js';
import { type Canvas, contextOf, type ImageSource, redrawn, type Size } from './surface.js';

export function importCpu(
  who: string,
  device: DeviceImpl,
  source: ImageSource,
  { width, height }: Size,
): Tensor<'int32'> {
  device.admit(who, [height, width], 'int32');
  const { data } = redrawn(source, { width, height }).getImageData(0, 0, width, height);
  return device.tensor(new Int32Array(data.buffer), [height, width]);
}

export function presentCpu(
  call: Call,
  canvas: Canvas,
  size: Size,
  paint: (words: Tensor<'int32'>) => void,
): void {
  const { width, height } = size;
  const context = contextOf(call, canvas, '2d', size);
  if (width * height === 0) return;
  const words = call.empty([height, width], 'int32');
  paint(words);
  context.putImageData(new ImageData(new Uint8ClampedArray(call.array(words).buffer), width, height), 0, 0);
}
