import type { Device } from './api.js';
import type { Ending } from './backend.js';

/** What a `device.scope`, an operator call or a plan will dispose when it ends. */
export type Scope = Set<Resource>;

/** A resource's device. */
export interface ResourceDevice extends Device {
  /** Inside `device.prepare`, this holds what was made there. Nothing else may be moved or disposed. */
  readonly provisional: Scope | undefined;
}

/** A tensor or a plan. It belongs to at most one scope. */
export abstract class Resource {
  abstract readonly device: ResourceDevice;
  #scope: Scope | undefined;
  #disposed = false;

  /** Told that no scope will dispose it, so that garbage collection may have to. */
  abstract loosen(): void;
  /** Whether `value` is a `GPUBuffer` of its own that it has handed out. */
  abstract lends(value: unknown): boolean;
  protected abstract free(ending: Ending): void;

  get disposed(): boolean {
    return this.#disposed;
  }

  moveTo(scope: Scope | undefined): this {
    if (this.#isProtected) return this;
    this.#scope?.delete(this);
    if (scope) scope.add(this);
    else this.loosen();
    this.#scope = scope;
    return this;
  }

  dispose(): void {
    this.endLife('disposed');
  }

  endLife(ending: Ending): void {
    if (this.#disposed || this.#isProtected) return;
    this.#disposed = true;
    this.#scope?.delete(this);
    this.#scope = undefined;
    this.free(ending);
  }

  [Symbol.dispose](): void {
    this.dispose();
  }

  get #isProtected(): boolean {
    return this.device.provisional?.has(this) === false;
  }
}

/** Moves the members of `from` that `value` holds, through arrays and plain objects, or whose buffers it holds. */
export function handOver(value: unknown, from: Scope, to: Scope | undefined): void {
  // A set visits what is added while it is walked, and each thing once, so cycles end.
  const reached = new Set([value]);
  const buffers: unknown[] = [];
  for (const item of reached) {
    if (item instanceof Resource) {
      if (from.has(item)) item.moveTo(to);
    } else if (isContainer(item)) {
      for (const child of Object.values(item)) if (typeof child === 'object') reached.add(child);
    } else if (typeof (item as GPUBuffer | undefined)?.mapAsync === 'function') {
      buffers.push(item);
    }
  }
  for (const buffer of buffers) {
    // One tensor is enough to keep a buffer, and the caller could not dispose any other.
    const lender = [...reached, ...from].find((other) => other instanceof Resource && other.lends(buffer));
    if (from.has(lender as Resource)) (lender as Resource).moveTo(to);
  }
}

export function disposeAll(scope: Scope, ending: Ending = 'scoped'): void {
  for (const resource of scope) resource.endLife(ending);
}

function isContainer(value: unknown): value is object {
  if (typeof value !== 'object' || value === null) return false;
  const prototype = Object.getPrototypeOf(value);
  return Array.isArray(value) || prototype === null || Object.getPrototypeOf(prototype) === null;
}
