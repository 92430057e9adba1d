import type { Kernel } from '../../kernel/kernel.js';
import type { Bindings, Refuse } from './bindings.js';

/** One word of the uniform struct, as a launch must fill it. */
export interface Param {
  readonly name: string;
  readonly type: 'u32' | 'i32' | 'f32';
  accepts(value: number): boolean;
}

/** A scalar of the WGSL's struct. The components of a vector share its name. */
interface Word {
  member: string;
  type: string;
  inVector: boolean;
}

const MAX_PARAMS = 64;

const FITS = {
  u32: (value: number): boolean => value === value >>> 0,
  i32: (value: number): boolean => value === (value | 0),
  f32: (value: number): boolean => typeof value === 'number',
};

/** The words of a struct of scalars and vectors, with gaps for padding. Undefined for any other layout. */
function wordsOf(code: string, struct: string): (Word | undefined)[] | undefined {
  const body = new RegExp(`\\bstruct\\s+${struct.replace(/\W/g, ' ')}\\s*{([^}]*)}`).exec(code)?.[1];
  const words: (Word | undefined)[] = [];
  for (const field of body?.replace(/\s/g, '').split(',').filter(Boolean) ?? ['']) {
    const [, member, length = 1, letter] = /^(\w+):(?:vec(\d)<?)?([uif])(?:32)?>?$/.exec(field) ?? [];
    if (!member) return undefined;
    const alignment = Number(length) === 3 ? 4 : Number(length);
    while (words.length % alignment > 0) words.push(undefined);
    words.push(...Array(Number(length)).fill({ member, type: `${letter}32`, inVector: alignment > 1 }));
  }
  return words;
}

/** The text of the entry point, and of the functions that it calls in the end. */
function liveFunctions(code: string): string {
  const parts = code.split(/\bfn\s+/);
  // A set visits what is added while it is walked.
  const live = new Set(parts.filter((_, position) => parts[position - 1]?.includes('@compute')));
  for (const caller of live) {
    for (const part of parts.slice(1))
      if (new RegExp(`\\b${/\w*/.exec(part)}\\s*\\(`).test(caller)) live.add(part);
  }
  return [...live].join();
}

/** Checks a kernel's `params` against the struct in its WGSL, word by word. */
export function checkParams(kernel: Kernel, { code, strict, uniform }: Bindings, refuse: Refuse): Param[] {
  const names = Object.keys(kernel.params);
  if (names.length > MAX_PARAMS) refuse(`it has ${names.length} params, but the limit is ${MAX_PARAMS}`);
  const words = uniform ? wordsOf(code, uniform.type) : [];
  if (strict && !words) refuse('the members of its params must be scalars or vectors, with no attributes');
  const live = strict ? '' : liveFunctions(code);
  const isMember = (name: string): boolean => words?.some((word) => word?.member === name) ?? false;
  // A kernel that numbers its own bindings is refused only for what can change its results.
  const matters = (word: Word | undefined): word is Word =>
    word !== undefined && (strict || new RegExp(`\\b${uniform?.name}\\.${word.member}\\b`).test(live));

  words?.forEach((word, position) => {
    if (!matters(word)) return;
    const { member, type, inVector } = word;
    const name = names[position];
    const isMisnamed = name !== member && ((strict && !inVector) || isMember(name) || names.includes(member));
    if (name === undefined || isMisnamed) {
      refuse(
        names.includes(member)
          ? `the param ${member} is word ${position} of the WGSL's struct, but word ${names.indexOf(member)} of params`
          : `the WGSL's struct has ${member}, which is missing from params`,
      );
    }
    const listed = kernel.params[name];
    const isCast = new RegExp(`bitcast<\\w+>\\(\\w+\\.${member}\\)`).test(code);
    if (strict ? listed !== type : (listed === 'f32') !== (type === 'f32') && !isCast) {
      refuse(`the param ${name} is '${listed}' in params, but ${type} in the WGSL`);
    }
  });
  if (strict && words && names.length > words.length) {
    refuse(`params has ${names[words.length]}, which the WGSL's struct lacks`);
  }

  return names.map((name, position) => {
    const type = kernel.params[name];
    const isRead = matters(words?.[position]);
    const isGiven = (value: number): boolean => !isRead || value !== undefined;
    return { name, type, accepts: strict ? FITS[type] : isGiven };
  });
}
