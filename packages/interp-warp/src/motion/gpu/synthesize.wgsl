// Makes the frame at time t. The candidates for a pixel are the two vectors that claimed it, one that claimed each of
// eight neighbors, and no motion at all. Each gives a color, and they are averaged by how well the frames agree along
// them. So an uncertain pixel gets a mean of the likely colors, not one wrong guess.

struct Params {
  batch: u32, height: u32, width: u32, channels: u32,
  level: u32, levelHeight: u32, levelWidth: u32, indexBits: u32, t: f32,
}
var<uniform> params: Params;
var<storage, read> forward: array<vec2f>;
var<storage, read> backward: array<vec2f>;
var<storage, read> ratings: array<u32>;
var<storage, read> claims: array<vec2u>;
var<storage, read> transitions: array<i32>;
var<storage, read_write> out: array<f32>;

// Keys' cubic.
fn cubic(offset: vec4f) -> vec4f {
  let d = abs(offset);
  let near = ((2.0 - SHARPNESS) * d + SHARPNESS - 3.0) * d * d + 1.0;
  let far = -SHARPNESS * (d - 1.0) * (d - 2.0) * (d - 2.0);
  return select(far, near, d < vec4f(1.0));
}

// What the frames show at the two ends of a vector through a pixel.
struct Ends { colors: mat2x3f, visibility: vec2f, agreement: f32 }

fn endsOf(at: vec2i, vector: vec2f) -> Ends {
  // The offsets are split before the pixel is added. Of the sum, Mesa's floor and fract can disagree by a pixel.
  let offsets = vec4f(-params.t * vector, (1.0 - params.t) * vector);
  let whole = floor(offsets);
  let corners = at.xyxy + vec4i(whole);
  let positions = vec4f(at.xyxy) + offsets;
  var colors = mat2x3f();
  for (var k = 0u; k < 16; k++) {
    let tap = inSquare(k, 4u) - 1;
    let weights = cubic(offsets - whole - vec4f(tap.xyxy));
    let taps = colorsAt(corners.xy + tap, corners.zw + tap);
    colors += mat2x3f(weights.x * weights.y * taps[0], weights.z * weights.w * taps[1]);
  }

  var mismatch = distance(colors[0], colors[1]);
  let start = vec2i(round(positions.xy));
  for (var k = 0u; k < 4; k++) {
    let corner = start + i32(CORNER_DISTANCE) * (2 * inSquare(k, 2u) - 1);
    let taps = colorsAt(corner, corner + vec2i(round(vector)));
    mismatch += CORNER_WEIGHT * distance(taps[0], taps[1]);
  }
  let isVisible = vec2(isInFrame(positions.xy), isInFrame(positions.zw));
  return Ends(
    colors,
    select(vec2f(OUTSIDE_WEIGHT), vec2f(1.0), isVisible),
    pow(1.0 + mismatch / MISMATCH_FLOOR, -f32(MISMATCH_POWER)),
  );
}

// The weighted color, and the weight. `shown` says how far each frame is thought to show the point.
fn vote(ends: Ends, shown: vec2f, weight: f32) -> vec4f {
  let shares = shown * ends.visibility * vec2f(1.0 - params.t, params.t);
  return weight * ends.agreement * vec4f(ends.colors * shares / (shares.x + shares.y), 1.0);
}

struct Candidate { vector: vec2f, shown: vec2f, weight: f32 }

// Candidates 0 and 1 are the pixel's own, and the directions alternate. Where neither direction has a claim, the
// vector that starts at the same place stands in.
fn candidate(at: vec2i, k: u32) -> Candidate {
  let extent = vec2i(i32(params.levelWidth), i32(params.levelHeight));
  let place = (at >> vec2u(params.level)) + i32(CANDIDATE_SPACING) * (inSquare((max(k, 1u) + 3) % 9, 3u) - 1);
  let both = claims[indexIn(extent, place)];
  // A direction with no claim takes the other's.
  let direction = select(k % 2, u32(both.x == 0), any(both == vec2u(0)) && any(both != vec2u(0)));
  let key = select(both.x, both.y, direction == 1);
  let claimant = item * params.levelHeight * params.levelWidth + key % (1u << params.indexBits);
  let source = select(claimant, indexIn(extent, place), key == 0);
  let rating = unpack2x16float(ratings[2 * source + direction]);
  let vector = f32(1u << params.level) * select(forward[source], -backward[source], direction == 1);
  let signalShare = dot(vector, vector) / (dot(vector, vector) + NOISE_LENGTH * NOISE_LENGTH);
  return Candidate(
    signalShare * vector,
    select(vec2f(1.0), vec2f(HIDDEN_WEIGHT), both == vec2u(0)),
    select(f32(NEIGHBOR_WEIGHT), 1.0, k < 2) * exp(f32(PRIORITY_POWER) * rating.x - f32(UNCERTAINTY_POWER) * rating.y),
  );
}

fn moved(at: vec2i) -> vec3f {
  var sum = vec4f(0.0);
  var own = Ends();
  var ownVector = vec2f(0.0);
  // The last candidate is the plain blend.
  for (var k = 0u; k <= 10; k++) {
    var next = Candidate(vec2f(0.0), vec2f(1.0), f32(BLEND_WEIGHT));
    if (k < 10) { next = candidate(at, k); }
    var ends = own;
    if (k < 2 || distance(next.vector, ownVector) > f32(SAME_CANDIDATE)) { ends = endsOf(at, next.vector); }
    if (k == 0) {
      own = ends;
      ownVector = next.vector;
    }
    sum += vote(ends, next.shown, next.weight);
  }
  return saturate(sum.rgb / sum.a);
}

@compute @workgroup_size(TILE * TILE)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let at = enterTile(group, TILE) + inSquare(lane, TILE);
  if (!exists(at)) { return; }
  let still = colorsAt(at, at);
  var color = select(still[1], still[0], params.t < 0.5);
  switch (u32(transitions[item])) {
    case MOVES: { color = moved(at); }
    case FADES: { color = mix(still[0], still[1], params.t); }
    default: {}
  }
  let i = elementsOf(at);
  out[i.r] = color.r;
  if (params.channels == 3) {
    out[i.g] = color.g;
    out[i.b] = color.b;
  }
}
