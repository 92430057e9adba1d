// Each level has a 27-point matrix. The FINE one is a table by type, [256, 27]. A coarse one is symmetric and stores
// only the taps from the centre on, [14, nodes]: a block before the centre is the neighbour's opposite one, transposed.

var<storage, read> types: array<u32>;
var<storage, read> blocks: array<mat3x3f>;

const CENTRE = 27 - STORED_TAPS;

fn neighbourOf(coords: vec3u, step: vec3i) -> u32 {
  return indexOf(stepped(coords, step, params.size), params.size);
}

fn blockAt(coords: vec3u, step: vec3i) -> mat3x3f {
  let tap = u32(dot(step + 1, vec3i(1, 3, 9)));
  let node = indexOf(coords, params.size);
  if (FINE) { return blocks[types[node] * 27 + tap]; }
  let own = tap >= CENTRE;
  let storedTap = select(CENTRE - tap, tap - CENTRE, own);
  let block = blocks[storedTap * params.nodes + select(neighbourOf(coords, step), node, own)];
  let transposed = transpose(block);
  return mat3x3f(
    select(transposed[0], block[0], own),
    select(transposed[1], block[1], own),
    select(transposed[2], block[2], own),
  );
}
