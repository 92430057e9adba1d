import type { Origin } from '../backend.js';
import type { Batch } from './batch.js';
import { type Cache, identity } from './cache.js';

/** A buffer that kernels can bind. */
export interface Block {
  readonly buffer: GPUBuffer;
  readonly id: number;
  /** How much of the buffer is bound. */
  readonly bytes: number;
  /** Its allocation, which may yet turn out to have failed. */
  readonly origin: Origin;
  /** The last batch of commands that used it. */
  batch: Batch | undefined;
  /** Someone else holds the buffer: it is borrowed, or was handed out. */
  shared: boolean;
  /** A borrowed block keeps its own, so that they do not hold on to the owner's buffer once it is given back. */
  readonly bindGroups?: Cache<GPUBindGroup>;
}

export function blockOf(buffer: GPUBuffer, bytes: number, origin: Origin): Block {
  return { buffer, id: identity(buffer), bytes, origin, batch: undefined, shared: false };
}
