import { listNames } from '@ops/jobs/errors';
import { byName } from '@ops/jobs/files';
import { formatShort } from '../format.js';
import { element } from './dom.js';

/** One of the files that a job needs. */
export interface Slot {
  label: string;
  extensions: readonly string[];
  maxMegabytes: number;
  /** Tells it from another slot's file with the same extension. */
  recognises?(file: File): Promise<boolean>;
  /** Files that come together stay together, as a scan's slices do. Only for a panel's one slot. */
  isSeries?: boolean;
}

const hasExtension = ({ extensions }: Slot, { name }: File): boolean =>
  extensions.some((extension) => name.toLowerCase().endsWith(extension));

function checkSize({ label, maxMegabytes }: Slot, { name, size }: Pick<File, 'name' | 'size'>): void {
  if (size === 0) throw new Error(`${name} is empty.`);
  if (size <= 1e6 * maxMegabytes) return;
  throw new Error(
    `${name} has ${formatShort(size / 1e6)} MB, but the ${label.toLowerCase()} may have at most ${maxMegabytes} MB here.`,
  );
}

/** A panel's files. They may come one by one, since a KITTI frame's are in three folders. */
export class Slots {
  readonly rows: HTMLElement[];
  readonly #names: HTMLElement[];
  #files: (File | undefined)[] = [];
  /** All the files of a series, whose slot holds the first. */
  #series: File[] = [];
  /** The same files, the oldest first. */
  #byAge: File[] = [];

  constructor(
    private readonly slots: readonly Slot[],
    onPick: (files: File[], slot: number) => void,
  ) {
    this.#names = slots.map(() => element('span', { className: 'file-name' }));
    this.rows = slots.map(({ label, extensions, isSeries = false }, slot) => {
      const picker = element('input', {
        type: 'file',
        multiple: isSeries,
        accept: extensions.join(),
        ariaLabel: `${label} file`,
      });
      picker.onchange = () => {
        if (picker.files?.length) onPick(Array.from(picker.files), slot);
        // Otherwise picking the same file again would do nothing.
        picker.value = '';
      };
      return element('label', { className: 'slot' }, element('span', {}, label), this.#names[slot], picker);
    });
    this.clear();
  }

  get files(): File[] {
    return this.#series.length > 0 ? this.#series : this.#files.filter((file) => file !== undefined);
  }

  /** The labels of the empty slots. */
  get missing(): string[] {
    return this.slots.filter((_, slot) => !this.#files[slot]).map(({ label }) => label.toLowerCase());
  }

  clear(): void {
    this.#hold([]);
  }

  /** Marks the files that a job is not using, which wait for the rest of their set or for a better one. */
  showInUse(files: readonly File[]): void {
    this.#names.forEach((name, slot) => {
      const file = this.#files[slot];
      name.classList.toggle('unused', file !== undefined && !files.includes(file));
    });
  }

  /** Puts the files in `chosen`, or where they fit, in the order of their names. It takes all or none. */
  async take(given: readonly File[], chosen?: number): Promise<void> {
    const sorted = given.toSorted(byName);
    if (this.slots[0].isSeries && sorted.length > 1) return this.#takeSeries(sorted);
    const taken = new Map<number, File>();
    for (const file of sorted) {
      const fitting = chosen === undefined ? await this.#slotsFor(file) : [chosen];
      const free = fitting.filter((slot) => !taken.has(slot));
      if (free.length === 0) throw new Error(`${file.name} is one file too many. ${this.#describe()}`);
      // A whole new set must keep its order.
      const slot = given.length === 1 ? this.#slotOfLone(file, free) : free[0];
      checkSize(this.slots[slot], file);
      taken.set(slot, file);
    }
    this.#hold(this.slots.map((_, slot) => taken.get(slot) ?? this.#files[slot]));
  }

  /** A scanner's folder holds its log too, so files of other kinds are left out. */
  #takeSeries(given: readonly File[]): void {
    const [slot] = this.slots;
    const series = given.filter((file) => hasExtension(slot, file));
    const name = listNames((series.length > 0 ? series : given).map((file) => file.name));
    if (series.length === 0) throw new Error(`${name} are not files for this panel. ${this.#describe()}`);
    checkSize(slot, { name, size: series.reduce((sum, { size }) => sum + size, 0) });
    this.#hold([series[0]], series);
    this.#names[0].textContent = name;
  }

  /** An empty slot, or else that of a namesake, or else of the oldest file: so a second set may come one by one too. */
  #slotOfLone({ name }: File, slots: readonly number[]): number {
    const held = this.#byAge.map((file) => this.#files.indexOf(file)).filter((slot) => slots.includes(slot));
    return (
      slots.find((slot) => !this.#files[slot]) ??
      held.find((slot) => this.#files[slot]?.name === name) ??
      held[0]
    );
  }

  async #slotsFor(file: File): Promise<number[]> {
    const fits = await Promise.all(
      this.slots.map((slot) => hasExtension(slot, file) && (slot.recognises?.(file) ?? true)),
    );
    const fitting = [...fits.keys()].filter((slot) => fits[slot]);
    if (fitting.length > 0) return fitting;
    throw new Error(`${file.name} is not a file for this panel. ${this.#describe()}`);
  }

  #describe(): string {
    const kinds = this.slots.map(
      ({ label, extensions }) => `${label.toLowerCase()} (${extensions.join(' ')})`,
    );
    return `It takes: ${kinds.join(', ')}.`;
  }

  #hold(files: (File | undefined)[], series: File[] = []): void {
    this.#files = files;
    this.#series = series;
    this.#byAge = [...new Set([...this.#byAge, ...this.files])].filter((file) => files.includes(file));
    this.#names.forEach((name, slot) => {
      name.textContent = files[slot]?.name ?? this.slots[slot].extensions.join(' ');
      name.classList.toggle('filled', files[slot] !== undefined);
      name.classList.remove('unused');
    });
  }
}
