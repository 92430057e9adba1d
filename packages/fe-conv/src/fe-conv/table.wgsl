// The filters are read as 3 x 3 blocks, by type and by where the neighbour lies: on which line of three along z, and at
// which step of it. A packed line takes two vectors for each block, and then one with their three last entries. Types
// run fastest, so that threads with different types still touch few cache lines.

var<storage, read> filters: array<f32>; // [T, 3, 3, 27]

// Lines count x fastest, from the one at -1, -1.
fn packedAt(nodeType: u32, line: u32, vector: u32) -> u32 {
  return (line * VECTORS_PER_LINE + vector) * params.typeCount + nodeType;
}

fn unpackedColumn(first: u32) -> vec3f {
  return vec3f(filters[first], filters[first + 81], filters[first + 2 * 81]);
}

fn unpackedBlock(nodeType: u32, line: u32, step: u32) -> mat3x3f {
  let tap = select(line + 9 * step, 26 - line - 9 * step, ADJOINT);
  let first = nodeType * 9 * 27 + tap;
  let block = mat3x3f(unpackedColumn(first), unpackedColumn(first + 27), unpackedColumn(first + 2 * 27));
  if (ADJOINT) { return transpose(block); }
  return block;
}
