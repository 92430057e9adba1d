import { createCanvas, ImageData } from '@napi-rs/canvas';
import type { Pixels } from '@ops/interp-warp';

const CAPTION_HEIGHT = 32;
const GAP = 8;

/** A PNG of frames of one size in a row, each below its caption. */
export function drawSideBySide(panels: readonly [caption: string, frame: Pixels][]): Uint8Array {
  const [[, { width, height }]] = panels;
  const canvas = createCanvas(panels.length * (width + GAP) - GAP, CAPTION_HEIGHT + height);
  const pen = canvas.getContext('2d');
  pen.fillStyle = 'white';
  pen.fillRect(0, 0, canvas.width, canvas.height);
  Object.assign(pen, {
    fillStyle: 'black',
    font: '16px sans-serif',
    textAlign: 'center',
    textBaseline: 'middle',
  });
  panels.forEach(([caption, { data }], panel) => {
    const left = panel * (width + GAP);
    pen.fillText(caption, left + width / 2, CAPTION_HEIGHT / 2, width);
    pen.putImageData(new ImageData(new Uint8ClampedArray(data), width, height), left, CAPTION_HEIGHT);
  });
  return canvas.toBuffer('image/png');
}
