import { createCanvas } from '@napi-rs/canvas';
import type { Stiffness } from './directions.js';
import { drawSection, sectionsOf } from './sections.js';
import { drawSurface, surfaceOf } from './surface.js';

const PANEL = 520;

/** A PNG of Young's modulus by direction: the whole surface, and its sections in the three planes. */
export function plotModulus(stiffness: Stiffness): Buffer {
  const [surface, sections] = [surfaceOf(stiffness), sectionsOf(stiffness)];
  const largest = Math.max(
    ...surface.flat().map(({ modulus }) => modulus),
    ...sections.flatMap(({ moduli }) => moduli),
  );
  const panels = [
    drawSurface(surface, largest, PANEL),
    ...sections.map((section) => drawSection(section, largest, PANEL)),
  ];

  const canvas = createCanvas(2 * PANEL, 2 * PANEL);
  const pen = canvas.getContext('2d');
  pen.fillStyle = 'white';
  pen.fillRect(0, 0, canvas.width, canvas.height);
  for (const [k, panel] of panels.entries()) pen.drawImage(panel, (k % 2) * PANEL, (k >> 1) * PANEL);
  return canvas.toBuffer('image/png');
}
