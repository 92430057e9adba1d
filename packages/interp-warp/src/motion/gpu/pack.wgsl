// Checks both frames, evens out their exposure, and packs them as the pyramids' first level.

struct Params { batch: u32, height: u32, width: u32, channels: u32 }
var<uniform> params: Params;
var<storage, read> exposures: array<vec4f>;
var<storage, read_write> out0: array<vec2u>;
var<storage, read_write> out1: array<vec2u>;

// The bits are compared, because a compiler may assume that no float is NaN.
fn check(color: vec3f, frame: u32, at: vec2i) {
  let isBad = (bitcast<vec3u>(color) & vec3u(0x7fffffffu)) > vec3u(bitcast<u32>(f32(MAX_VALUE)));
  let i = elementsOf(at);
  if (any(isBad)) { reportFault(frame, select(select(i.b, i.g, isBad.g), i.r, isBad.r)); }
}

@compute @workgroup_size(TILE * TILE)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let at = enterTile(group, TILE) + inSquare(lane, TILE);
  if (!exists(at)) { return; }
  let colors = colorsAt(at, at);
  // The later kernels still run after a fault. They end on any data, since no loop's length depends on it.
  check(colors[0], 0u, at);
  check(colors[1], 1u, at);
  let exposure = exposures[item];
  out0[indexOf(at)] = packColor(exposure.x * colors[0] + exposure.z);
  out1[indexOf(at)] = packColor(exposure.y * colors[1] + exposure.w);
}
