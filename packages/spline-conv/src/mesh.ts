import type { Tensor } from '@ops/core';
import { indexFault, operateAsync, type Signature } from '@ops/core/kernel';

const SIGNATURE: Signature = { name: 'meshEdges', inputs: ['faces'], options: [] };

/**
 * The `edgeIndex` of a triangle mesh with `faces` [F, 3]: both directions of each side, once, by source and then
 * target. How many there are depends on the faces, so this reads them back.
 */
export function meshEdges(
  inputs: { faces: Tensor<'int32'> },
  options?: Record<string, never>,
): Promise<Tensor<'int32'>> {
  return operateAsync(SIGNATURE, inputs, options, async (call) => {
    const faces = call.inputs.int('faces', ['F', 3]);
    const corners = await call.read(faces);
    const negative = corners.findIndex((node) => node < 0);
    if (negative >= 0) call.raise(indexFault('faces', faces, 0, 2 ** 31 - 1), negative);

    const pairs = new BigUint64Array(2 * corners.length);
    corners.forEach((node, corner) => {
      const [from, to] = [BigInt(node), BigInt(corners[corner % 3 === 2 ? corner - 2 : corner + 1])];
      pairs.set([(from << 32n) | to, (to << 32n) | from], 2 * corner);
    });
    const edges = pairs.sort().filter((pair, k) => k === 0 || pair !== pairs[k - 1]);
    const edgeIndex = call.empty([2, edges.length], 'int32');
    edgeIndex.write(edges.map((pair) => pair >> 32n));
    edgeIndex.write(
      edges.map((pair) => pair & 0xffffffffn),
      { offset: edges.length },
    );
    return edgeIndex;
  });
}
