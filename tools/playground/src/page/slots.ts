import { formatShort } from '../format.js';
import { element } from './dom.js';

/** One of the files that a job needs. */
export interface Slot {
  label: string;
  extensions: readonly string[];
  mostMegabytes: number;
  /** Tells it from another slot's file with the same extension, by the text that it starts with. */
  recognises?(start: string): boolean;
}

const hasExtension = ({ extensions }: Slot, { name }: File): boolean =>
  extensions.some((extension) => name.toLowerCase().endsWith(extension));

function checkSize({ label, mostMegabytes }: Slot, { name, size }: File): void {
  if (size === 0) throw new Error(`${name} is empty.`);
  if (size <= 1e6 * mostMegabytes) return;
  throw new Error(
    `${name} has ${formatShort(size / 1e6)} MB, but the ${label.toLowerCase()} may have at most ${mostMegabytes} MB here.`,
  );
}

/** A panel's files. They may come one by one, since a KITTI frame's are in three folders. */
export class Slots {
  readonly rows: HTMLElement[];
  readonly #names: HTMLElement[];
  #files: (File | undefined)[] = [];
  /** The same files, the oldest first. */
  #byAge: File[] = [];

  constructor(
    private readonly slots: readonly Slot[],
    onPick: (file: File, slot: number) => void,
  ) {
    this.#names = slots.map(() => element('span', { className: 'file-name' }));
    this.rows = slots.map(({ label, extensions }, slot) => {
      const picker = element('input', {
        type: 'file',
        accept: extensions.join(),
        ariaLabel: `${label} file`,
      });
      picker.onchange = () => {
        if (picker.files?.[0]) onPick(picker.files[0], slot);
        // Otherwise picking the same file again would do nothing.
        picker.value = '';
      };
      return element('label', { className: 'slot' }, element('span', {}, label), this.#names[slot], picker);
    });
    this.clear();
  }

  get files(): File[] {
    return this.#files.filter((file) => file !== undefined);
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
    const taken = new Map<number, File>();
    for (const file of given.toSorted((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }))) {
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
    const start = await file.slice(0, 4096).text();
    const fitting = this.slots.flatMap((slot, index) =>
      hasExtension(slot, file) && (slot.recognises?.(start) ?? true) ? index : [],
    );
    if (fitting.length > 0) return fitting;
    throw new Error(`${file.name} is not a file for this panel. ${this.#describe()}`);
  }

  #describe(): string {
    const kinds = this.slots.map(
      ({ label, extensions }) => `${label.toLowerCase()} (${extensions.join(' ')})`,
    );
    return `It takes: ${kinds.join(', ')}.`;
  }

  #hold(files: (File | undefined)[]): void {
    this.#files = files;
    this.#byAge = [...new Set([...this.#byAge, ...this.files])].filter((file) => files.includes(file));
    this.#names.forEach((name, slot) => {
      name.textContent = files[slot]?.name ?? this.slots[slot].extensions.join(' ');
      name.classList.toggle('filled', files[slot] !== undefined);
      name.classList.remove('unused');
    });
  }
}
