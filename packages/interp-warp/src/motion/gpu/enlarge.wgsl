// Enlarges a flow and its vectors by `factor`. The result has pairs (u, v), or with `isPlanar` a plane of each.

struct Params {
  batch: u32, height: u32, width: u32,
  coarseHeight: u32, coarseWidth: u32, factor: f32, isPlanar: u32,
}
var<uniform> params: Params;
var<storage, read> flow: array<vec2f>;
var<storage, read_write> out: array<f32>;

fn coarse(at: vec2i) -> vec2f {
  return flow[indexIn(vec2i(i32(params.coarseWidth), i32(params.coarseHeight)), at)];
}

@compute @workgroup_size(TILE * TILE)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let at = enterTile(group, TILE) + inSquare(lane, TILE);
  if (!exists(at)) { return; }
  let position = (vec2f(at) + 0.5) / params.factor - 0.5;
  let corner = vec2i(floor(position));
  let part = fract(position);
  let top = mix(coarse(corner), coarse(corner + RIGHT), part.x);
  let bottom = mix(coarse(corner + DOWN), coarse(corner + 1), part.x);
  let vector = params.factor * mix(top, bottom, part.y);

  let pixels = params.height * params.width;
  let isPlanar = params.isPlanar != 0;
  let i = indexOf(at) + select(indexOf(at), item * pixels, isPlanar);
  out[i] = vector.x;
  out[i + select(1u, pixels, isPlanar)] = vector.y;
}
