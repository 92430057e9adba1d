// A level's 27-point matrix. The FINE one is a table by type, [256, 27]. A coarse one is symmetric and keeps only the
// taps from the centre on, [14, nodes]: a block before the centre is the neighbour's opposite one, transposed.

@group(0) @binding(1) var<storage, read> types: array<u32>;
@group(0) @binding(2) var<storage, read> blocks: array<mat3x3f>;

const CENTRE = 13u;
const KEPT_TAPS = 27 - CENTRE;

fn neighbourOf(place: vec3u, step: vec3i) -> u32 {
  return indexOf(stepped(place, step, params.size), params.size);
}

fn blockAt(place: vec3u, step: vec3i) -> mat3x3f {
  let tap = u32(dot(step + 1, vec3i(1, 3, 9)));
  let node = indexOf(place, params.size);
  if (FINE) { return blocks[types[node] * 27 + tap]; }
  let own = tap >= CENTRE;
  let block = blocks[select(CENTRE - tap, tap - CENTRE, own) * params.nodes + select(neighbourOf(place, step), node, own)];
  let turned = transpose(block);
  return mat3x3f(select(turned[0], block[0], own), select(turned[1], block[1], own), select(turned[2], block[2], own));
}
