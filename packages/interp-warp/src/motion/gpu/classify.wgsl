// One workgroup decides whether a pair of frames moves, cuts or fades. A dense flow can fit small windows even across
// a cut, so each probe moves a wide window rigidly. Correlation ignores brightness and contrast, which a fade changes.

struct Params { batch: u32, height: u32, width: u32, spacing: i32 }
var<uniform> params: Params;
var<storage, read_write> transitions: array<i32>;

// The columns are sums of (matched weight, weight, change of color) and (variance of image0, of image1, 0).
fn probe(at: vec2i) -> mat2x3f {
  let vector = flow[indexOf(at)];
  var sum0 = vec3f(0.0);
  var sum1 = vec3f(0.0);
  var products = vec3f(0.0);
  for (var k = 0u; k < 25; k++) {
    let tap = at + params.spacing * (inSquare(k, 5u) - 2);
    // With the centers' colors taken off, a flat window has a variance of exactly 0.
    let a = color0(tap) - color0(at);
    let b = color1(tap + vec2i(round(vector))) - color1(at + vec2i(round(vector)));
    sum0 += a;
    sum1 += b;
    products += vec3f(dot(a, a), dot(b, b), dot(a, b));
  }
  let moments = (products - vec3f(dot(sum0, sum0), dot(sum1, sum1), dot(sum0, sum1)) / 25.0) / 25.0;
  let correlates = moments.z > MIN_CORRELATION * sqrt(max(moments.x * moments.y, 0.0));
  let matches = correlates && roundTripError(at, vector) < f32(params.spacing);
  let weight = moments.x / (moments.x + TEXTURE_VARIANCE);
  return mat2x3f(vec3f(f32(matches) * weight, weight, distance(color0(at), color1(at))), vec3f(moments.xy, 0.0));
}

@compute @workgroup_size(TILE * TILE)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  if (groupIndex(group) >= params.batch) { return; }
  item = groupIndex(group);
  var own = mat2x3f();
  for (var k = lane; k < PROBES * PROBES; k += TILE * TILE) {
    own += probe(onLattice(k, PROBES));
  }
  let sums = total(lane, own);
  if (lane != 0) { return; }
  let isBlank = min(sums[1].x, sums[1].y) < BLANK_SHARE * max(sums[1].x, sums[1].y);
  let isCut = sums[0].x < MIN_MATCHED * sums[0].y && sums[0].z > MIN_CHANGE * f32(PROBES * PROBES);
  transitions[item] = i32(select(select(MOVES, CUTS, isCut), FADES, isBlank));
}
