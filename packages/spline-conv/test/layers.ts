import { Random } from '@ops/testing';

export const tensorOf = (Type, values, shape = [values.length]) => ({ data: new Type(values), shape });

/** Draws a random graph and layer. `all` adds the gradient of its result. */
export function layer(nodes, edges, ins, outs, kernelSize) {
  const random = new Random(nodes + edges + ins + outs);
  const inputs = {
    x: random.uniform([nodes, ins]),
    edgeIndex: random.integers([2, edges], nodes),
    pseudo: random.uniform([edges, kernelSize.length], 0, 1),
    weight: random.uniform([kernelSize.reduce((a, b) => a * b), ins, outs]),
    rootWeight: random.uniform([ins, outs]),
    bias: random.uniform([outs]),
  };
  return { inputs, all: { ...inputs, gradOut: random.uniform([nodes, outs]) } };
}
