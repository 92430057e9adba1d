// A level's 27-point matrix. The FINE one is a table by type, [27, 256]. A coarse one is symmetric and keeps only the
// taps from the centre on, [14, nodes]: a block before the centre is the neighbour's opposite one, transposed.

@group(0) @binding(1) var<storage, read> types: array<u32>;
@group(0) @binding(2) var<storage, read> blocks: array<mat3x3f>;

const CENTRE = 13u;

fn neighbourOf(place: vec3u, tap: u32) -> u32 {
  return indexOf(stepped(place, tapOffset(tap), params.size), params.size);
}

fn blockAt(place: vec3u, tap: u32) -> mat3x3f {
  let node = indexOf(place, params.size);
  if (FINE) { return blocks[tap * 256 + types[node]]; }
  let own = tap >= CENTRE;
  let block = blocks[select(CENTRE - tap, tap - CENTRE, own) * params.nodes + select(neighbourOf(place, tap), node, own)];
  let turned = transpose(block);
  return mat3x3f(select(turned[0], block[0], own), select(turned[1], block[1], own), select(turned[2], block[2], own));
}
