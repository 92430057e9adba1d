import { element } from './dom.js';

type Value = string | number | boolean;

/** A labelled form field whose value is one of a job's settings. */
export interface Control {
  row: HTMLElement;
  field: HTMLInputElement | HTMLSelectElement;
  read(): Value;
  /** It leaves the input as it is, and its job is short enough to follow every move. */
  isLive?: boolean;
  /** For a control that can move by itself. */
  pause?(): void;
  /** The one kind of input that it applies to. */
  only?: 'generated' | 'files';
}

type Extras = Pick<Control, 'isLive' | 'only'>;

interface Range extends Extras {
  min: number;
  max: number;
  value: number;
  step?: number;
}

const rowOf = (label: string, ...rest: HTMLElement[]): HTMLElement =>
  element('label', { className: 'control' }, element('span', {}, label), ...rest);

export function slider(label: string, { min, max, value, step = 1, ...extras }: Range): Control {
  const field = element('input', { type: 'range', min: `${min}`, max: `${max}`, step: `${step}` });
  field.valueAsNumber = value;
  const shown = element('span', { className: 'value', ariaHidden: 'true' }, field.value);
  field.addEventListener('input', () => shown.replaceChildren(field.value));
  return { row: rowOf(label, field, shown), field, read: () => field.valueAsNumber, ...extras };
}

export function choice(label: string, options: readonly string[], extras?: Extras): Control {
  const field = element('select', { ariaLabel: label }, ...options.map((option) => new Option(option)));
  return { row: rowOf(label, field), field, read: () => field.value, ...extras };
}

export function toggle(label: string, checked: boolean, extras?: Extras): Control {
  const field = element('input', { type: 'checkbox', checked });
  return { row: rowOf(label, field), field, read: () => field.checked, ...extras };
}

export function textField(label: string, placeholder: string, extras?: Extras): Control {
  const field = element('input', { type: 'text', placeholder });
  return { row: rowOf(label, field), field, read: () => field.value.trim(), ...extras };
}
