import type { Ending, Lease, Usage } from './backend.js';

/** Counts a device's tensors and bytes, and frees a storage when its last view is disposed or collected. */
export class Tracker implements Usage {
  tensors = 0;
  liveBytes = 0;
  peakBytes = 0;
  /** The storages that have lost a view to the collector. Nobody has said that their buffers are out of use. */
  readonly #collected = new WeakSet<Lease>();
  readonly #forgotten = new FinalizationRegistry<Lease>((lease) => {
    this.#collected.add(lease);
    this.untrack(lease, 'collected');
  });

  track(lease: Lease): void {
    this.tensors++;
    if (lease.views++ > 0) return;
    this.liveBytes += lease.ownedBytes;
    this.peakBytes = Math.max(this.peakBytes, this.liveBytes);
  }

  /** Watching costs about as much as the rest of a tensor, so scratch and scoped tensors go without. */
  watch(tensor: object, lease: Lease): void {
    this.#forgotten.register(tensor, lease, tensor);
  }

  unwatch(tensor: object): void {
    this.#forgotten.unregister(tensor);
  }

  untrack(lease: Lease, ending: Ending): void {
    this.tensors--;
    if (--lease.views > 0) return;
    this.liveBytes -= lease.ownedBytes;
    lease.free?.(this.#collected.has(lease) ? 'collected' : ending);
  }
}
