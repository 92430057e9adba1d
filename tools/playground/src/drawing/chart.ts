import { INK, type Sheet } from './figure.js';

export interface Chart {
  series: readonly { name: string; colour: string; values: readonly number[] }[];
  /** What the values are counted in, and the counts at the two edges. */
  across: { name: string; first: number; last: number };
  /** Evenly spaced, from the bottom to the top. */
  ticks: readonly string[];
  /** A value's height, from 0 to 1. */
  heightOf(value: number): number;
}

const MARGIN = { left: 46, right: 16, top: 52, bottom: 30 };

export function drawChart({ pen, width, height }: Sheet, { series, across, ticks, heightOf }: Chart): void {
  const [left, right, bottom] = [MARGIN.left, width - MARGIN.right, height - MARGIN.bottom];
  const yOf = (share: number): number => bottom - share * (bottom - MARGIN.top);
  Object.assign(pen, { textAlign: 'right', textBaseline: 'middle' });
  ticks.forEach((tick, index) => {
    const y = Math.round(yOf(index / (ticks.length - 1)));
    pen.fillStyle = INK.line;
    pen.fillRect(left, y, right - left, 1);
    pen.fillStyle = INK.faint;
    pen.fillText(tick, left - 6, y);
  });
  pen.fillText(`${across.last} ${across.name}`, right, bottom + 16);
  Object.assign(pen, { textAlign: 'left', lineWidth: 2 });
  pen.fillText(String(across.first), left, bottom + 16);

  series.forEach(({ name, colour, values }, index) => {
    pen.fillStyle = pen.strokeStyle = colour;
    pen.fillText(name, left, 18 + 16 * index);
    pen.beginPath();
    values.forEach((value, at) => {
      pen.lineTo(left + ((right - left) * at) / (across.last - across.first), yOf(heightOf(value)));
    });
    pen.stroke();
  });
}
