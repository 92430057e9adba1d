// Makes the next level of both pyramids, with the binomial filter 1 3 3 1.

struct Params { batch: u32, height: u32, width: u32, fineHeight: u32, fineWidth: u32 }
var<uniform> params: Params;
var<storage, read> fine0: array<vec2u>;
var<storage, read> fine1: array<vec2u>;
var<storage, read_write> out0: array<vec2u>;
var<storage, read_write> out1: array<vec2u>;

@compute @workgroup_size(TILE * TILE)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let at = enterTile(group, TILE) + inSquare(lane, TILE);
  if (!exists(at)) { return; }
  var sum0 = vec3f(0.0);
  var sum1 = vec3f(0.0);
  for (var k = 0u; k < 16; k++) {
    let tap = inSquare(k, 4u);
    let weights = (2.0 - abs(vec2f(tap) - 1.5)) / 4.0;
    let i = indexIn(vec2i(i32(params.fineWidth), i32(params.fineHeight)), 2 * at + tap - 1);
    sum0 += weights.x * weights.y * unpackColor(fine0[i]);
    sum1 += weights.x * weights.y * unpackColor(fine1[i]);
  }
  out0[indexOf(at)] = packColor(sum0);
  out1[indexOf(at)] = packColor(sum1);
}
