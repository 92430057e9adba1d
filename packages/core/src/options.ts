import { OpsError, show } from './errors.js';

export interface IntegerRule {
  min: number;
  /** Default: the largest int32. `Infinity` also admits `Infinity` itself. */
  max?: number;
  /** The value when the option is left out. Without one, the option is required. */
  fallback?: number;
}

/** Checks that `given` is an object of known names, and returns it. An undefined value counts as left out. */
export function checkNames(
  who: string,
  kind: 'input' | 'option',
  given: unknown,
  known: readonly string[],
  prefix = '',
): Readonly<Record<string, unknown>> {
  if (typeof given !== 'object' || given === null || Array.isArray(given)) {
    throw new OpsError('option', `${who}: ${kind}s must be an object, but came as ${show(given)}`);
  }
  const named = given as Record<string, unknown>;
  for (const name of Object.keys(named)) {
    if (known.includes(name) || named[name] === undefined) continue;
    const expected = known.length > 0 ? `its ${kind}s are ${known.join(', ')}` : `it has no ${kind}s`;
    throw new OpsError('option', `${who}: unknown ${kind} '${prefix}${name}'; ${expected}`);
  }
  return named;
}

/** Reads a function's options. Each method returns a checked value or throws an `option` error. */
export class Options {
  readonly #who: string;
  readonly #given: Readonly<Record<string, unknown>>;
  readonly #prefix: string;

  constructor(who: string, given: unknown, known: readonly string[], prefix = '') {
    this.#who = who;
    this.#prefix = prefix;
    this.#given = checkNames(who, 'option', given === undefined ? {} : given, known, prefix);
  }

  /** One of `choices`. Without a fallback, the option is required. */
  choice<const Choice extends string>(name: string, choices: readonly Choice[], fallback?: Choice): Choice {
    const value = this.#value(name, fallback) as Choice;
    return choices.includes(value) ? value : this.refuse(name, `one of ${show(choices)}`);
  }

  integer(name: string, rule: IntegerRule): number {
    const value = this.#value(name, rule.fallback);
    return obeys(value, rule) ? value : this.refuse(name, `an integer ${showRange(rule)}`);
  }

  /** A number from `min` to `max`, which may be infinite. NaN never passes. */
  number(name: string, min: number, max: number, fallback?: number): number {
    const value = this.#value(name, fallback);
    const inRange = typeof value === 'number' && value >= min && value <= max;
    return inRange ? value : this.refuse(name, `a number from ${min} to ${max}`);
  }

  flag(name: string, fallback: boolean): boolean {
    const value = this.#value(name, fallback);
    return typeof value === 'boolean' ? value : this.refuse(name, 'true or false');
  }

  /** One integer per axis, given as an array or as one value for all. */
  integers(name: string, axes: number, rule: IntegerRule): number[] {
    const values = this.#perAxis(name, axes, rule.fallback);
    if (values.length === axes && values.every((item) => obeys(item, rule))) return values;
    return this.refuse(name, `an integer ${showRange(rule)}, or an array of ${axes} of them`);
  }

  /** One boolean per axis, given as an array or as one value for all. */
  flags(name: string, axes: number, fallback: boolean): boolean[] {
    const values = this.#perAxis(name, axes, fallback);
    if (values.length === axes && values.every((item) => typeof item === 'boolean')) return values;
    return this.refuse(name, `true or false, or an array of ${axes} of them`);
  }

  /** A value that `accepts` admits. Without a fallback, `accepts` decides whether it may be left out. */
  custom<Value>(name: string, expected: string, accepts: (value: Value) => boolean, fallback?: Value): Value {
    const value = this.#value(name, fallback) as Value;
    return accepts(value) ? value : this.refuse(name, expected);
  }

  /** A function, unless it is left out. */
  callback<Callback>(name: string): Callback | undefined {
    return this.custom(
      name,
      'a function',
      (value?: Callback) => value === undefined || typeof value === 'function',
    );
  }

  /** An `AbortSignal`, unless it is left out. */
  signal(name: string): AbortSignal | undefined {
    const isSignal = (value?: AbortSignal): boolean =>
      value === undefined || typeof value?.throwIfAborted === 'function';
    return this.custom(name, 'an AbortSignal', isSignal);
  }

  /** An option that is an object of options, unless it is left out. */
  group(name: string, known: readonly string[]): Options | undefined {
    const value = this.#given[name];
    if (value === undefined) return undefined;
    if (typeof value !== 'object' || value === null) this.refuse(name, `an object of ${known.join(' and ')}`);
    return new Options(this.#who, value, known, `${name}.`);
  }

  /** The length of an option that came as an array. */
  lengthOf(name: string): number | undefined {
    const value = this.#given[name];
    return Array.isArray(value) ? value.length : undefined;
  }

  /** The results that the option `want` asks for: by default, all of them. */
  want<const Name extends string>(results: readonly Name[]): ReadonlySet<Name> {
    const value = this.#value('want', results);
    if (Array.isArray(value) && value.every((name) => results.includes(name))) return new Set(value);
    return this.refuse('want', `an array of names from ${show(results)}`);
  }

  /** Options that are repeated beside a plan must equal those it was made with. One value may stand for all axes. */
  agreeWith(planned: Readonly<Record<string, unknown>>): void {
    for (const name in planned) {
      const repeated = this.#given[name];
      if (repeated !== undefined && !agrees(repeated, planned[name])) {
        this.refuse(name, `${show(planned[name])}, as in the plan`);
      }
    }
  }

  refuse(name: string, expected: string): never {
    const value = this.#given[name];
    const came = value === undefined ? 'missing' : show(value);
    throw new OpsError(
      'option',
      `${this.#who}: option ${this.#prefix}${name} must be ${expected}, but is ${came}`,
    );
  }

  #perAxis(name: string, axes: number, fallback: unknown): unknown[] {
    const value = this.#value(name, fallback);
    return Array.isArray(value) ? [...value] : new Array(axes).fill(value);
  }

  #value(name: string, fallback: unknown): unknown {
    const value = this.#given[name];
    return value === undefined ? fallback : value;
  }
}

function agrees(repeated: unknown, planned: unknown): boolean {
  if (!Array.isArray(planned)) return repeated === planned;
  if (!Array.isArray(repeated)) return planned.every((item) => item === repeated);
  return repeated.length === planned.length && planned.every((item, axis) => item === repeated[axis]);
}

function obeys(value: unknown, { min, max = 2 ** 31 - 1 }: IntegerRule): value is number {
  return typeof value === 'number' && Math.floor(value) === value && value >= min && value <= max;
}

function showRange({ min, max }: IntegerRule): string {
  return max === undefined || max === Infinity ? `from ${min} up` : `from ${min} to ${max}`;
}
