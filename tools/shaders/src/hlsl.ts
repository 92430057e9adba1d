// Finds what Windows' compilers refuse in naga's HLSL, which has one statement or declaration on each line.

/** The functions and structs that are defined more than once. Overloads differ in their parameters' types. */
export function definedTwice(hlsl: string): string[] {
  const definitions = Array.from(
    hlsl.matchAll(/^(?:struct \w+|\w[^\n=;(]* \w+\([^\n;]*\))(?=\s*\{)/gm),
    ([head]) => head.replace(/ \w+(?=(\[\d+\])*[,)])/g, ''),
  );
  return [...new Set(definitions.filter((head, i) => definitions.indexOf(head) < i))];
}

interface Declared {
  type: string;
  /** How many subscripts select an array's element. Any further one selects a component. */
  rank: number;
}

/** Variables and parameters by name, which naga keeps unique, and members as `Struct.member`. */
function declarationsOf(hlsl: string): Map<string, Declared> {
  const declared = new Map<string, Declared>();
  const add = (text: string, prefix: string): void => {
    for (const [, type, name, lengths] of text.matchAll(
      /\b(?!return)(\w+) (\w+)((?:\[\d+\])*)(?= =[^=]|[;,)])/g,
    ))
      declared.set(prefix + name, { type, rank: lengths.split('[').length - 1 });
  };
  const structs = /^struct (\w+) \{([^}]*)\}/gm;
  for (const [, name, members] of hlsl.matchAll(structs)) add(members, `${name}.`);
  add(hlsl.replace(structs, ''), '');
  return declared;
}

/** `a[i][j[0]].b` has the steps `[i]`, `[j[0]]` and `.b`. */
function stepsOf(path: string): string[] {
  const steps: string[] = [];
  let depth = 0;
  for (const character of path) {
    if (depth === 0 && '[.'.includes(character)) steps.push('');
    steps[steps.length - 1] += character;
    depth += Number(character === '[') - Number(character === ']');
  }
  return steps;
}

/**
 * The variables that have a vector's or a matrix's component stored to by a variable index. FXC can do that only by
 * unrolling the loops around it, and fails with X3511 when it cannot.
 */
export function indexedComponentStores(hlsl: string): string[] {
  const declared = declarationsOf(hlsl);
  const stores = [...hlsl.matchAll(/^ +(\w+)([[.].*?) = /gm)].filter(([, name, path]) => {
    let { type, rank } = declared.get(name) as Declared;
    for (const step of stepsOf(path)) {
      if (step.startsWith('.')) ({ type, rank } = declared.get(type + step) ?? { type, rank: 0 });
      else if (rank-- <= 0 && !/^\[\d+u?\]$/.test(step)) return true;
    }
    return false;
  });
  return [...new Set(stores.map(([, name]) => name))];
}
