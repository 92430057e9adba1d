// A weighted median of the 5×5 vectors at distance `spacing`, by Weiszfeld's iteration. A vector counts if its pixel
// has the center's color and matches where it points. So this takes the noise out of flat regions, and gives pixels
// that become hidden, where no match can help, the motion of their own surface.

struct Params { batch: u32, height: u32, width: u32, spacing: i32 }
var<uniform> params: Params;
var<storage, read> flow: array<vec2f>;
var<storage, read_write> out: array<vec2f>;

@compute @workgroup_size(TILE * TILE)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let at = enterTile(group, TILE) + inSquare(lane, TILE);
  if (!exists(at)) { return; }
  let center = color0(at);
  // A tap is a vector and its weight.
  var taps = array<vec3f, 25>();
  var sum = vec3f(0.0);
  for (var k = 0u; k < 25; k++) {
    let tap = at + params.spacing * (inSquare(k, 5u) - 2);
    let vector = flow[indexOf(tap)];
    let color = color0(tap);
    let mismatch = distance(color1(tap + vec2i(round(vector))), color);
    let weight = exp(-f32(COLOR_FALLOFF) * distance(color, center) - f32(MISMATCH_FALLOFF) * min(mismatch, MAX_MISMATCH));
    taps[k] = vec3f(vector, weight);
    sum += taps[k].z * vec3f(vector, 1.0);
  }
  for (var iteration = 0u; iteration < MEDIAN_ITERATIONS; iteration++) {
    let median = sum.xy / sum.z;
    sum = vec3f(0.0);
    for (var k = 0u; k < 25; k++) {
      let gap = taps[k].xy - median;
      sum += taps[k].z * inverseSqrt(dot(gap, gap) + MEDIAN_EPSILON * MEDIAN_EPSILON) * vec3f(taps[k].xy, 1.0);
    }
  }
  out[indexOf(at)] = sum.xy / sum.z;
}
