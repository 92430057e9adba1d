import type { Device } from './api.js';

/** What a `device.scope`, an operator call or a plan will dispose when it ends. */
export type Scope = Set<Resource>;

/** A tensor or a plan. It belongs to at most one scope. */
export abstract class Resource {
  abstract readonly device: Device;
  #scope: Scope | undefined;
  #disposed = false;

  /** Told that no scope will dispose it, so that garbage collection may have to. */
  abstract loosen(): void;
  protected abstract free(): void;

  get disposed(): boolean {
    return this.#disposed;
  }

  moveTo(scope: Scope | undefined): this {
    this.#scope?.delete(this);
    if (scope) scope.add(this);
    else this.loosen();
    this.#scope = scope;
    return this;
  }

  dispose(): void {
    if (this.#disposed) return;
    this.#disposed = true;
    this.#scope?.delete(this);
    this.#scope = undefined;
    this.free();
  }

  [Symbol.dispose](): void {
    this.dispose();
  }
}

/** Moves the members of `from` that `value` holds, through arrays and plain objects. */
export function handOver(value: unknown, from: Scope, to: Scope | undefined): void {
  // A set visits what is added while it is walked, and each thing once, so cycles end.
  const reached = new Set([value]);
  for (const item of reached) {
    if (item instanceof Resource) {
      if (from.has(item)) item.moveTo(to);
    } else if (isContainer(item)) {
      for (const child of Object.values(item)) if (typeof child === 'object') reached.add(child);
    }
  }
}

export function disposeAll(scope: Scope): void {
  for (const resource of scope) resource.dispose();
}

function isContainer(value: unknown): value is object {
  if (typeof value !== 'object' || value === null) return false;
  const prototype = Object.getPrototypeOf(value);
  return Array.isArray(value) || prototype === null || Object.getPrototypeOf(prototype) === null;
}
