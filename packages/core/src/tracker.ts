import type { Storage, Usage } from './backend.js';

/** Counts a device's tensors and bytes, and frees a storage when its last view is disposed or collected. */
export class Tracker implements Usage {
  tensors = 0;
  liveBytes = 0;
  peakBytes = 0;
  readonly #collected = new WeakSet<Storage>();
  readonly #forgotten = new FinalizationRegistry<Storage>((storage) => {
    this.#collected.add(storage);
    this.untrack(storage);
  });

  track(storage: Storage): void {
    this.tensors++;
    if (storage.views++ > 0) return;
    this.liveBytes += storage.ownedBytes;
    this.peakBytes = Math.max(this.peakBytes, this.liveBytes);
  }

  /** Costs about as much as the rest of a tensor, so scratch and scoped tensors go without. */
  watch(tensor: object, storage: Storage): void {
    this.#forgotten.register(tensor, storage, tensor);
  }

  unwatch(tensor: object): void {
    this.#forgotten.unregister(tensor);
  }

  untrack(storage: Storage): void {
    this.tensors--;
    if (--storage.views > 0) return;
    this.liveBytes -= storage.ownedBytes;
    storage.free(this.#collected.has(storage));
  }
}
