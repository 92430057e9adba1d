import type { Storage, Usage } from './backend.js';

/** Counts a device's tensors and bytes, and frees a storage when its last view is disposed or collected. */
export class Tracker implements Usage {
  tensors = 0;
  liveBytes = 0;
  peakBytes = 0;
  readonly #forgotten = new FinalizationRegistry<Storage>((storage) => this.#release(storage, true));

  track(tensor: object, storage: Storage): void {
    this.#forgotten.register(tensor, storage, tensor);
    this.tensors++;
    if (storage.views++ > 0) return;
    this.liveBytes += storage.ownedBytes;
    this.peakBytes = Math.max(this.peakBytes, this.liveBytes);
  }

  untrack(tensor: object, storage: Storage): void {
    this.#forgotten.unregister(tensor);
    this.#release(storage, false);
  }

  #release(storage: Storage, collected: boolean): void {
    this.tensors--;
    if (--storage.views > 0) return;
    this.liveBytes -= storage.ownedBytes;
    storage.free(collected);
  }
}
