import type { Tensor } from '@ops/core';
import { indexFault, operateAsync, type Signature } from '@ops/core/kernel';

const SIGNATURE: Signature = { name: 'meshEdges', inputs: ['faces'], options: [] };

/**
 * Sorts both directions of every side. Each is a 64-bit key, with its target in the low word and its source in the
 * high.
 */
function sortedSides(corners: Int32Array): Int32Array {
  const words = new Int32Array(4 * corners.length);
  corners.forEach((node, corner) => {
    const next = corners[corner % 3 === 2 ? corner - 2 : corner + 1];
    words[4 * corner] = words[4 * corner + 3] = node;
    words[4 * corner + 1] = words[4 * corner + 2] = next;
  });
  new BigUint64Array(words.buffer).sort();
  return words;
}

/** Moves one of each pair of words to the front, and counts them. */
function keepDistinct(words: Int32Array): number {
  let end = 0;
  for (let at = 0; at < words.length; at += 2) {
    if (words[at] === words[end - 2] && words[at + 1] === words[end - 1]) continue;
    words[end++] = words[at];
    words[end++] = words[at + 1];
  }
  return end / 2;
}

/**
 * Gives the `edgeIndex` of a triangle mesh with `faces` [F, 3]: both directions of each side, once, by source and then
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

    const words = sortedSides(corners);
    const edges = keepDistinct(words);
    const edgeIndex = call.empty([2, edges], 'int32');
    edgeIndex.write(
      new Int32Array(2 * edges).map((_, at) => words[at < edges ? 2 * at + 1 : 2 * (at - edges)]),
    );
    return edgeIndex;
  });
}
