import type { Tensor } from '@ops/core';
import type { Call, Fault, Kernel } from '@ops/core/kernel';
import { WORKGROUP_SIZE, workgroupsFor } from '../workgroup.js';
import checkEdgesSource from './check-edges.wgsl';

const checkEdgesKernel = {
  name: 'check-edges',
  source: [checkEdgesSource],
  params: { edges: 'u32', nodes: 'u32' },
  buffers: { edgeIndex: 'read', sources: 'write', targets: 'write' },
  constants: { WORKGROUP_SIZE },
  reportsFaults: true,
} as const satisfies Kernel;

export interface Edges<Nodes> {
  sources: Nodes;
  targets: Nodes;
}

/** The fault's position is twice the edge, plus the row. */
function nodeFault(nodes: number): Fault {
  return {
    code: 'index',
    describe(position: number): string {
      const [edge, row] = [Math.floor(position / 2), position % 2];
      const end = `${row === 0 ? 'source' : 'target'}, edgeIndex[${row}, ${edge}],`;
      return `edge ${edge} has a ${end} ${nodes > 0 ? `outside the range 0 to ${nodes - 1}` : 'but there are no nodes'}`;
    },
  };
}

/** Checks the nodes, and returns copies of the two rows. */
export function edgesCpu(call: Call, edgeIndex: Tensor<'int32'>, nodes: number): Edges<Int32Array> {
  const [, edges] = edgeIndex.shape;
  const both = call.array(edgeIndex);
  for (let position = 0; position < 2 * edges; position++) {
    const node = both[(position % 2) * edges + Math.floor(position / 2)];
    if (node < 0 || node >= nodes) call.raise(nodeFault(nodes), position);
  }
  return { sources: both.slice(0, edges), targets: both.slice(edges) };
}

export function edgesGpu(call: Call, edgeIndex: Tensor<'int32'>, nodes: number): Edges<Tensor<'int32'>> {
  const [, edges] = edgeIndex.shape;
  const [sources, targets] = [call.empty([edges], 'int32'), call.empty([edges], 'int32')];
  call.dispatch(checkEdgesKernel, {
    workgroups: workgroupsFor(edges),
    buffers: { edgeIndex, sources, targets },
    params: { edges, nodes },
    faults: [nodeFault(nodes)],
  });
  return { sources, targets };
}
