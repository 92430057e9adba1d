import type { Pixels } from '@ops/interp-warp';
import { Figure, type Sheet } from '../drawing/figure.js';
import type { Picture } from './types.js';

type Image = ImageBitmap | OffscreenCanvas;

const GAP = 4;

/** Images of one size, as large as they fit: in a row or a column, whichever is larger. */
function drawImages({ pen, width, height }: Sheet, images: readonly Image[]): void {
  const [first] = images;
  const scaleFor = (columns: number, rows: number): number =>
    Math.min((width + GAP) / columns / first.width, (height + GAP) / rows / first.height);
  const [inRow, inColumn] = [scaleFor(images.length, 1), scaleFor(1, images.length)];
  const [cellWidth, cellHeight] = [first.width, first.height].map((side) => side * Math.max(inRow, inColumn));
  images.forEach((image, index) => {
    const offset = index - (images.length - 1) / 2;
    const [x, y] = inRow > inColumn ? [offset * cellWidth, 0] : [0, offset * cellHeight];
    const [across, down] = [cellWidth - GAP, cellHeight - GAP];
    pen.drawImage(image, x + (width - across) / 2, y + (height - down) / 2, across, down);
  });
}

function canvasOf({ data, width, height }: Pixels): OffscreenCanvas {
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext('2d')?.putImageData(new ImageData(new Uint8ClampedArray(data), width), 0, 0);
  return canvas;
}

export function framesView(parent: HTMLElement): { show(picture: Picture): void } {
  const result = new Figure(
    parent,
    'The interpolated frame',
    'The frame at time t, made from the two frames and their motion.',
  );
  const given = new Figure(
    parent,
    'The two frames and their flow',
    'The two frames, and their flow, with its direction as hue.',
  );
  let shown: ImageBitmap | undefined;

  return {
    show(picture) {
      if ('frames' in picture) {
        const images = [...picture.frames, canvasOf(picture.flow)];
        return given.show((sheet) => drawImages(sheet, images));
      }
      // Scrubbing makes bitmaps faster than garbage collection frees them.
      shown?.close();
      shown = picture.between;
      result.show((sheet) => drawImages(sheet, [picture.between]));
    },
  };
}
