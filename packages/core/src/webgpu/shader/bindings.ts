import type { DType } from '../../dtype.js';
import type { Kernel } from '../../kernel/kernel.js';

export type Refuse = (problem: string) => never;

/** A uniform or storage variable, as the WGSL declares it. */
interface Declaration {
  name: string;
  type: string;
  isUniform: boolean;
  writes: boolean;
  /** Undefined if the core is to choose it, and NaN if it is not a literal. */
  binding: number | undefined;
}

export interface Bindings {
  /** The WGSL, with every binding numbered. */
  code: string;
  /** The kernel leaves its numbers to the core, so its record and its WGSL must agree in every name. */
  strict: boolean;
  uniform: Declaration | undefined;
  /** For each of the record's buffers, the dtype of the tensors that it takes, if only one will do. */
  dtypes: (DType | undefined)[];
}

const DECLARATION =
  /(?:@\s*\w+\s*\([^;]*?\)\s*){0,2}\bvar\s*<\s*(uniform|storage)([^>]*)>\s*(\w+)\s*:([^;]+);/g;

function parse([text, space, access, name, type]: readonly string[]): Declaration {
  const number = /@\s*binding\s*\((.*?)[iu]?\)/s.exec(text)?.[1];
  return {
    name,
    type: type.trim(),
    isUniform: space === 'uniform',
    writes: access.includes('write'),
    binding: number === undefined ? undefined : Number(number),
  };
}

/** `u32` and structs stand for any bits. */
function dtypeOf({ type }: Declaration): DType | undefined {
  if (/\bf16\b/.test(type)) return 'float16';
  if (/\b(f32|(vec|mat\dx)\df)\b/.test(type)) return 'float32';
  return /\b(i32|vec\di)\b/.test(type) ? 'int32' : undefined;
}

/** Checks a kernel's `buffers` against its WGSL, and numbers the bindings that have no number. */
export function checkBindings(kernel: Kernel, code: string, refuse: Refuse): Bindings {
  const names = Object.keys(kernel.buffers);
  const declared = Array.from(code.matchAll(DECLARATION), parse);
  const buffers = declared.filter(({ isUniform, name }) => !isUniform && name !== 'faultSlot');
  const strict = declared.some(({ binding }) => binding === undefined);

  for (const { name, writes, binding } of buffers) {
    const listed = names.indexOf(name) + 1;
    if (strict && !listed) refuse(`the WGSL declares the buffer ${name}, which is missing from buffers`);
    // A record may call a numbered binding by another name, but not by that of another binding.
    if (listed && binding && binding !== listed) {
      refuse(`the buffer ${name} is at binding ${binding} in the WGSL, but at ${listed} in buffers`);
    }
    const access = writes ? 'write' : 'read';
    if (listed && kernel.buffers[name] !== access && (strict || writes)) {
      refuse(`the buffer ${name} is '${kernel.buffers[name]}' in buffers, but '${access}' in the WGSL`);
    }
  }
  const dtypes = names.map((name) => {
    if (!strict) return undefined;
    const declaration = buffers.find((buffer) => buffer.name === name);
    return declaration
      ? dtypeOf(declaration)
      : refuse(`buffers has ${name}, which the WGSL does not declare`);
  });

  const numbered = code.replace(DECLARATION, (...match) => {
    const { name, binding } = parse(match);
    return binding === undefined ? `@group(0) @binding(${names.indexOf(name) + 1}) ${match[0]}` : match[0];
  });
  return { code: numbered, strict, uniform: declared.find(({ isUniform }) => isUniform), dtypes };
}
