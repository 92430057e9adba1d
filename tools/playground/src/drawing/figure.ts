import { element } from '../page/dom.js';

export interface Sheet {
  pen: CanvasRenderingContext2D;
  /** In CSS pixels, as is everything drawn. */
  width: number;
  height: number;
}

export const INK = { text: '#e3e9f2', faint: '#98a5b8', line: '#2b3444', cool: '#5cc8ff', warm: '#ffb454' };

/** A captioned canvas that repaints at most once a frame, and whenever its size changes. */
export class Figure {
  readonly canvas: HTMLCanvasElement;
  readonly caption: HTMLElement;
  #paint?: (sheet: Sheet) => void;
  #isDue = false;

  constructor(parent: HTMLElement, label: string, caption: string | Node) {
    this.canvas = element('canvas', { role: 'img', ariaLabel: label });
    this.caption = element('figcaption', {}, caption);
    parent.append(element('figure', {}, this.canvas, this.caption));
    new ResizeObserver(() => this.repaint()).observe(this.canvas);
  }

  show(paint: (sheet: Sheet) => void): void {
    this.#paint = paint;
    this.repaint();
  }

  repaint(): void {
    if (this.#isDue) return;
    this.#isDue = true;
    requestAnimationFrame(() => {
      this.#isDue = false;
      const { clientWidth: width, clientHeight: height } = this.canvas;
      // Thousands of small paths are faster in memory, and leave the GPU to the job.
      const pen = this.canvas.getContext('2d', { willReadFrequently: true });
      if (!pen || width === 0) return;
      Object.assign(this.canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
      pen.scale(devicePixelRatio, devicePixelRatio);
      Object.assign(pen, { font: '12px system-ui, sans-serif', lineJoin: 'round', lineCap: 'round' });
      this.#paint?.({ pen, width, height });
    });
  }
}
