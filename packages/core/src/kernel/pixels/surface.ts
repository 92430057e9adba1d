import type { Call } from '../call.js';

export type Canvas = HTMLCanvasElement | OffscreenCanvas;
export type ImageSource = ImageBitmap | VideoFrame | HTMLImageElement | HTMLVideoElement | Canvas;

export interface Size {
  width: number;
  height: number;
}

interface Contexts {
  '2d': CanvasRenderingContext2D;
  webgpu: GPUCanvasContext;
}

/** A new 2D canvas that shows `source`, at this size. */
export function redrawn(source: ImageSource, { width, height }: Size): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(width, height).getContext('2d') as OffscreenCanvasRenderingContext2D;
  context.drawImage(source, 0, 0, width, height);
  return context;
}

/** A canvas's context, at this size. */
export function contextOf<Kind extends keyof Contexts>(
  call: Call,
  canvas: Canvas,
  kind: Kind,
  { width, height }: Size,
): Contexts[Kind] {
  const context = (canvas as HTMLCanvasElement).getContext(kind) as Contexts[Kind] | null;
  if (!context)
    call.fail('option', `canvas already has a context other than '${kind}', which this device needs`);
  // Even assigning the same size would make the canvas allocate anew.
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  return context;
}
