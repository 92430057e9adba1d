import type { Tensor } from '@ops/core';
import type { Call, Fault } from '@ops/core/kernel';

/** Edge e says that patch `kk[e]`, of frame `ii[e]`, is seen in frame `jj[e]`. Each is [E], in any order. */
export interface Edges {
  ii: Tensor<'int32'>;
  jj: Tensor<'int32'>;
  kk: Tensor<'int32'>;
}

/** The bounds that every edge must respect. */
export interface EdgeRules {
  patchesPerFrame: number;
  /** This is `ANY_FRAMES` where there are no poses to count. */
  frames: number;
}

export const ANY_FRAMES = 2 ** 31;

/** The buffers that edges.wgsl declares. */
export const EDGE_BUFFERS = { ii: 'read', jj: 'read', kk: 'read' } as const;

export function checkEdges(call: Call<Partial<Edges>>): Edges {
  return {
    ii: call.inputs.int('ii', ['E']),
    jj: call.inputs.int('jj', ['E']),
    kk: call.inputs.int('kk', ['E']),
  };
}

/** Lists what can be wrong with an edge, in the order in which both backends test for it. */
export function edgeFaults({ patchesPerFrame, frames }: EdgeRules): Fault[] {
  const fault = (problem: (edge: number) => string): Fault => ({
    code: 'index',
    describe: (edge) => `in edge ${edge}, ${problem(edge)}`,
  });
  return [
    ...['ii', 'jj', 'kk'].map((name) => fault((edge) => `${name}[${edge}] is negative`)),
    ...['ii', 'jj'].map((name) =>
      fault((edge) => `${name}[${edge}] is not one of the ${frames} frames of poses`),
    ),
    fault(
      (edge) => `patch kk[${edge}] is not of frame ii[${edge}]: floor(kk / ${patchesPerFrame}) must equal ii`,
    ),
  ];
}

/** Returns the position of the first of `edgeFaults` that applies, or -1. */
function faultOf(i: number, j: number, k: number, { patchesPerFrame, frames }: EdgeRules): number {
  if (i < 0) return 0;
  if (j < 0) return 1;
  if (k < 0) return 2;
  if (i >= frames) return 3;
  if (j >= frames) return 4;
  return Math.floor(k / patchesPerFrame) === i ? -1 : 5;
}

/** Checks each edge on the CPU, and returns the edges' arrays. */
export function edgeArrays(call: Call, edges: Edges, rules: EdgeRules): Record<keyof Edges, Int32Array> {
  const [ii, jj, kk] = [edges.ii, edges.jj, edges.kk].map((tensor) => call.array(tensor));
  for (let edge = 0; edge < ii.length; edge++) {
    const kind = faultOf(ii[edge], jj[edge], kk[edge], rules);
    if (kind >= 0) call.raise(edgeFaults(rules)[kind], edge);
  }
  return { ii, jj, kk };
}
