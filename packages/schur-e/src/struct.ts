/** A WGSL struct that the host reads or writes too, so that both take its layout from one statement. */
export interface SharedStruct<Member extends string> {
  source: string;
  /** Each member's offset, in 32-bit words. */
  at: Record<Member, number>;
  words: number;
}

/** Every member must be one word long, except that the last may be a runtime-sized array. */
export function sharedStruct<Member extends string>(
  name: string,
  types: Record<Member, string>,
): SharedStruct<Member> {
  const members = Object.keys(types) as Member[];
  return {
    source: `struct ${name} { ${members.map((member) => `${member}: ${types[member]}`).join(', ')} }`,
    at: Object.fromEntries(members.map((member, offset) => [member, offset])) as Record<Member, number>,
    words: members.length,
  };
}
