/** A map with a ceiling. It keeps two generations, so a hit costs one look-up and what is in use stays. */
export class Cache<Value> {
  readonly #generationSize: number;
  #young = new Map<string, Value>();
  #old = new Map<string, Value>();

  constructor(ceiling: number) {
    this.#generationSize = ceiling / 2;
  }

  get(key: string, make: () => Value): Value {
    let value = this.#young.get(key);
    if (value !== undefined) return value;
    value = this.#old.get(key) ?? make();
    if (this.#young.size >= this.#generationSize) [this.#old, this.#young] = [this.#young, new Map()];
    this.#young.set(key, value);
    return value;
  }

  clear(): void {
    this.#young.clear();
    this.#old.clear();
  }
}

const identities = new WeakMap<object, number>();
let nextIdentity = 0;

/** A number that stands for an object in a cache key. */
export function identity(object: object): number {
  let id = identities.get(object);
  if (id === undefined) {
    id = nextIdentity++;
    identities.set(object, id);
  }
  return id;
}
