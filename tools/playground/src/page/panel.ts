import { listNames } from '@ops/jobs/errors';
import { formatCount } from '../format.js';
import type { JobName, Report, Tier } from '../messages.js';
import type { Control } from './controls.js';
import { element, find } from './dom.js';
import { listing } from './listing.js';
import type { Outcome, Runner } from './runner.js';
import { type Slot, Slots } from './slots.js';

/** The part of a panel that runs in the page. */
export interface PanelSpec<Settings = object, Picture = unknown> {
  job: JobName;
  title: string;
  package: string;
  summary: string;
  /** The source of what the job runs. */
  code: readonly string[];
  slots: readonly Slot[];
  controls(tier: Tier): Record<keyof Settings, Control>;
  /** Adds its figures to `parent`. */
  view(parent: HTMLElement): { show(picture: Picture): void };
}

type State = 'waiting' | 'running' | Outcome['kind'];

/** Connects a job to its controls, files, figures and results. */
export class Panel {
  readonly root: HTMLElement;
  readonly #controls: [name: string, control: Control][];
  readonly #slots: Slots;
  readonly #view: ReturnType<PanelSpec['view']>;
  #files: File[] = [];
  /** The files to go back to when others turn out to be bad. */
  #goodFiles: File[] = [];
  #revision = 0;
  #runs = 0;
  #state: State = 'waiting';
  /** A live control has moved since the running job began. */
  #isStale = false;

  constructor(
    private readonly spec: PanelSpec,
    private readonly runner: Runner,
    tier: Tier,
  ) {
    const template = find<HTMLTemplateElement>(document, '#panel');
    this.root = find(document.importNode(template.content, true), 'section');
    Object.assign(this.root, { ariaLabel: spec.title, hidden: true });
    this.#part('.summary').textContent = spec.summary;
    this.#part('.code').append(...spec.code.map(listing));
    this.#view = spec.view(this.#part('.figures'));

    this.#controls = Object.entries<Control>(spec.controls(tier));
    for (const [, { row, field, isLive }] of this.#controls) {
      this.#part('.controls').append(row);
      if (isLive) field.addEventListener('input', () => this.#follow());
      else field.addEventListener('change', () => this.#load(this.#chosenFiles()));
    }
    this.#slots = new Slots(spec.slots, (files, slot) => this.take(files, slot));
    this.#part('.slots').append(...this.#slots.rows);
    this.#part('.again').onclick = () => this.#run();
    this.#part('.stop').onclick = () => {
      this.#pauseControls();
      runner.stop();
    };
    this.#part('.generate').onclick = () => {
      this.#slots.clear();
      this.#load([]);
    };
    this.#offerControls();
  }

  /** A panel runs when it is first shown, and stops when it is hidden. */
  setShown(isShown: boolean): void {
    if (this.root.hidden !== isShown) return;
    this.root.hidden = !isShown;
    this.#pauseControls();
    if (!isShown && this.#state === 'running') {
      this.runner.stop();
      this.#runs++;
      this.#enter('waiting');
    }
    if (isShown && this.#state === 'waiting') this.#run();
  }

  async take(files: readonly File[], slot?: number): Promise<void> {
    try {
      await this.#slots.take(files, slot);
    } catch (error) {
      return this.#alert((error as Error).message);
    }
    this.#offerControls();
    this.#slots.showInUse(this.#files);
    const { missing } = this.#slots;
    if (missing.length > 0) this.#alert(`Still needed: ${missing.join(', ')}.`);
    else this.#load(this.#slots.files);
  }

  #part(selector: string): HTMLElement {
    return find(this.root, selector);
  }

  #alert(message: string): void {
    this.#part('[role=alert]').textContent = message;
  }

  #chosenFiles(): File[] {
    return this.#slots.missing.length > 0 ? this.#files : this.#slots.files;
  }

  #offerControls(): void {
    const kind = this.#chosenFiles().length > 0 ? 'files' : 'generated';
    for (const [, { row, only = kind }] of this.#controls) row.hidden = only !== kind;
    this.#part('.generate').hidden = this.#slots.files.length === 0;
  }

  #pauseControls(): void {
    for (const [, control] of this.#controls) control.pause?.();
  }

  #load(files: File[]): void {
    this.#files = files;
    this.#revision++;
    this.#alert('');
    this.#offerControls();
    this.#run();
  }

  #follow(): void {
    if (this.#state === 'running') this.#isStale = true;
    else this.#run();
  }

  async #run(): Promise<void> {
    const run = ++this.#runs;
    const files = this.#files;
    const settings = Object.fromEntries(this.#controls.map(([name, control]) => [name, control.read()]));
    this.#isStale = false;
    this.#slots.showInUse(files);
    this.#enter('running');
    const outcome = await this.runner.run(
      { job: this.spec.job, revision: this.#revision, files, settings },
      (report) => this.#show(report, files),
    );
    if (run !== this.#runs) return;

    if (outcome.kind === 'failed') {
      this.#alert(outcome.message);
      this.#files = files === this.#goodFiles ? [] : this.#goodFiles;
      this.#slots.showInUse(this.#files);
    } else if (outcome.kind === 'done') {
      this.#goodFiles = files;
      this.#part('.tensors').textContent = `Tensors still held: ${formatCount(outcome.tensors)}`;
      if (this.#isStale) return this.#run();
    }
    if (outcome.kind !== 'done') this.#pauseControls();
    this.#enter(outcome.kind);
  }

  #enter(state: State): void {
    this.#state = this.root.dataset.state = state;
    this.#part('.state').textContent = state;
    this.#part('.stop').ariaDisabled = String(state !== 'running');
  }

  #show({ picture, facts, timing, warnings = [] }: Report, files: readonly File[]): void {
    if (picture) this.#view.show(picture);
    if (!facts) return;
    this.#part('.timing').textContent = timing ?? 'Not yet known.';
    const Input = listNames(files.map(({ name }) => name)) || 'generated';
    this.#part('.facts').replaceChildren(
      ...[...Object.entries({ Input, ...facts }), ...warnings.map((warning) => ['Warning', warning])].flatMap(
        ([term, value]) => [element('dt', {}, term), element('dd', {}, value)],
      ),
    );
  }
}
