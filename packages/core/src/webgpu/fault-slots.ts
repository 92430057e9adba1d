import type { Origin } from '../backend.js';
import { OpsError } from '../errors.js';
import { type Fault, faultError } from '../kernel/kernel.js';
import type { Commands } from './commands.js';
import { type Downloads, isLoss } from './downloads.js';
import { COPY_DST, COPY_SRC, SLOT_BYTES, STORAGE } from './flags.js';
import type { Ledger } from './ledger.js';

const SLOTS = 1024;

interface Watch {
  origin: Origin;
  faults: readonly Fault[];
}

/**
 * Where shaders report bad input: a slot per dispatch, and in it a word per kind of fault. A word holds the
 * complement of the lowest bad position, so that zero means clean. Slots are read back together, on demand.
 */
export class FaultSlots {
  readonly buffer: GPUBuffer;
  #watches: Watch[] = [];
  /** How many submits came before the first watch. */
  #earlierSubmits = 0;

  constructor(
    gpu: GPUDevice,
    private readonly ledger: Ledger,
    private readonly commands: Commands,
    private readonly downloads: Downloads,
  ) {
    const usage = STORAGE | COPY_SRC | COPY_DST;
    this.buffer = gpu.createBuffer({ label: 'ops faults', size: SLOTS * SLOT_BYTES, usage });
  }

  /** The byte offset of a clean slot. */
  take(origin: Origin, faults: readonly Fault[]): number {
    if (this.#watches.length === SLOTS) this.collect();
    if (this.#watches.length === 0) this.#earlierSubmits = this.commands.submits;
    return (this.#watches.push({ origin, faults }) - 1) * SLOT_BYTES;
  }

  /** Reads back and clears the slots in use, and puts their answers in the ledger. */
  collect(): void {
    const watches = this.#watches;
    if (watches.length === 0) return;
    this.#watches = [];
    const bytes = watches.length * SLOT_BYTES;
    const readBack: Origin = { name: watches[0].origin.name };
    // A caller's invalid command would void the copy and the clearing. They may share that fate only with all the
    // kernels that are watched, which then leave nothing to read or clear.
    if (this.commands.submits > this.#earlierSubmits) this.commands.submit();
    const slots = this.downloads.request(readBack, { buffer: this.buffer, offset: 0, bytes }, (all) =>
      all.slice(0),
    );
    this.commands.record(readBack, [], (encoder) => encoder.clearBuffer(this.buffer, 0, bytes));
    const batch = this.commands.submit();
    watches.forEach((watch, slot) => {
      const answer = slots.then(
        (all) => firstFault(watch, new Uint32Array(all, slot * SLOT_BYTES, SLOT_BYTES / 4)),
        (cause) =>
          isLoss(cause)
            ? undefined
            : new OpsError('out-of-memory', `${watch.origin.name}: could not read its checks`, { cause }),
      );
      this.ledger.ask(watch.origin, answer, batch);
    });
  }
}

function firstFault({ origin, faults }: Watch, words: Uint32Array): OpsError | undefined {
  const highest = words.reduce((a, b) => Math.max(a, b));
  if (highest === 0) return undefined;
  const kind = words.indexOf(highest);
  const undescribed: Fault = { code: 'value', describe: (at) => `a kernel reported fault ${kind} at ${at}` };
  return faultError(origin.name, faults[kind] ?? undescribed, ~highest >>> 0);
}
