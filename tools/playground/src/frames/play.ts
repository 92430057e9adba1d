import type { Control } from '../page/controls.js';
import { element } from '../page/dom.js';

const MS_PER_RADIAN = 600;

/** Adds a button that swings a slider from 0 to 1 and back, until it is paused or the slider is grabbed. */
export function withPlayButton(control: Control): Control {
  const { field } = control;
  const button = element('button', { type: 'button', className: 'play' }, 'Play');
  let request: number | undefined;

  function pause(): void {
    if (request !== undefined) cancelAnimationFrame(request);
    request = undefined;
    button.textContent = 'Play';
  }

  function play(): void {
    const start = performance.now() - MS_PER_RADIAN * Math.acos(1 - 2 * Number(field.value));
    const swing = (): void => {
      field.value = String((1 - Math.cos((performance.now() - start) / MS_PER_RADIAN)) / 2);
      field.dispatchEvent(new Event('input'));
      request = requestAnimationFrame(swing);
    };
    button.textContent = 'Pause';
    swing();
  }

  button.onclick = () => (request === undefined ? play() : pause());
  field.onpointerdown = field.onkeydown = pause;
  return { ...control, pause, row: element('div', { className: 'playable' }, control.row, button) };
}
