import source from './reduce.wgsl';

export interface Reduction {
  /** The WGSL type of the values. Default: `'f32'`. */
  type?: string;
  /** A WGSL expression of `a` and `b`. Default: `'a + b'`. */
  combine?: string;
  /** The workgroup's size, or the name of a constant that holds it. Default: 256. */
  threads?: number | string;
}

/** WGSL for `fn name(lane, value)`, which combines the values of a workgroup's threads in a fixed order. */
export function workgroupReduceSource(name: string, reduction: Reduction = {}): string {
  const { type = 'f32', combine = 'a + b', threads = 256 } = reduction;
  // WGSL has no generics or function values, so each reduction gets its own copy.
  const words: Record<string, string> = { name, type, combine, threads: `(${threads})` };
  return source.replace(/\$(name|type|combine|threads)/g, (_, word) => words[word]);
}
