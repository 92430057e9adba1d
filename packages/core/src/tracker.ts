import type { Storage, Usage } from './backend.js';

/** Counts a device's tensors and bytes, and frees a storage when its last view is disposed or collected. */
export class Tracker implements Usage {
  tensors = 0;
  liveBytes = 0;
  peakBytes = 0;
  readonly #collected = new WeakSet<Storage>();
  readonly #forgotten = new FinalizationRegistry<Storage>((storage) => {
    this.#collected.add(storage);
    this.#release(storage);
  });

  track(tensor: object, storage: Storage): void {
    this.#forgotten.register(tensor, storage, tensor);
    this.tensors++;
    if (storage.views++ > 0) return;
    this.liveBytes += storage.ownedBytes;
    this.peakBytes = Math.max(this.peakBytes, this.liveBytes);
  }

  untrack(tensor: object, storage: Storage): void {
    this.#forgotten.unregister(tensor);
    this.#release(storage);
  }

  #release(storage: Storage): void {
    this.tensors--;
    if (--storage.views > 0) return;
    this.liveBytes -= storage.ownedBytes;
    storage.free(this.#collected.has(storage));
  }
}
