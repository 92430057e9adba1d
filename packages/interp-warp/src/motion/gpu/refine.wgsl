// Variational refinement: constancy of color and of its gradient, linearized at the given flow, against total
// variation. A workgroup runs all the red-black iterations for its tile in workgroup memory, as if the image ended
// there. Tiles overlap by HALO pixels on each side, whose results are dropped.

struct Params { batch: u32, height: u32, width: u32, iterations: u32 }
var<uniform> params: Params;
var<storage, read> flow: array<vec2f>;
var<storage, read_write> out: array<vec2f>;

var<workgroup> vectors: array<vec2f, TILE * TILE>;

// The squared residual of a step s is sᵀ A s + 2 bᵀ s + c. `a` holds A's xx, xy and yy.
struct Quadratic { a: vec3f, b: vec2f, c: f32 }

// The constraint dx · s.x + dy · s.y + dt = 0 in three channels, scaled so that its residual is in pixels.
fn constraint(dx: vec3f, dy: vec3f, dt: vec3f, flatSlope: f32) -> Quadratic {
  let a = vec3f(dot(dx, dx), dot(dx, dy), dot(dy, dy));
  let scale = 1.0 / (a.x + a.z + flatSlope * flatSlope);
  return Quadratic(scale * a, scale * vec2f(dot(dx, dt), dot(dy, dt)), scale * dot(dt, dt));
}

// The weight that turns the squared residual into a robust penalty at this step.
fn robustWeight(q: Quadratic, s: vec2f) -> f32 {
  let squared = dot(q.a, vec3f(s.x * s.x, 2.0 * s.x * s.y, s.y * s.y)) + 2.0 * dot(q.b, s) + q.c;
  return inverseSqrt(max(squared, 0.0) + DATA_EPSILON * DATA_EPSILON);
}

fn bilinear1(pixel: vec2i, vector: vec2f) -> vec3f {
  let at = pixel + vec2i(floor(vector));
  let part = fract(vector);
  let top = mix(color1(at), color1(at + RIGHT), part.x);
  let bottom = mix(color1(at + DOWN), color1(at + 1), part.x);
  return mix(top, bottom, part.y);
}

struct DataTerms { color: Quadratic, gradient: Quadratic }

// Spatial derivatives are those of the mean of both images, and temporal ones those of their difference.
fn linearize(at: vec2i, vector: vec2f) -> DataTerms {
  var mean = array<vec3f, 9>();
  var change = array<vec3f, 9>();
  for (var k = 0u; k < 9; k++) {
    let tap = at + inSquare(k, 3u) - 1;
    let own = color0(tap);
    change[k] = bilinear1(tap, vector) - own;
    mean[k] = own + 0.5 * change[k];
  }
  let dxx = mean[3] - 2.0 * mean[4] + mean[5];
  let dyy = mean[1] - 2.0 * mean[4] + mean[7];
  let dxy = 0.25 * (mean[0] - mean[2] - mean[6] + mean[8]);
  let across = constraint(dxx, dxy, 0.5 * (change[5] - change[3]), GRADIENT_FLOOR);
  let down = constraint(dxy, dyy, 0.5 * (change[7] - change[1]), GRADIENT_FLOOR);
  return DataTerms(
    constraint(0.5 * (mean[5] - mean[3]), 0.5 * (mean[7] - mean[1]), change[4], COLOR_FLOOR),
    Quadratic(across.a + down.a, across.b + down.b, across.c + down.c),
  );
}

// How strongly a pixel is tied to the neighbor in this direction: not at all if the tile or the image has none.
fn coupling(at: vec2i, inTile: vec2i, direction: vec2i) -> f32 {
  let isThere = exists(at + direction) && all(vec2u(inTile + direction) < vec2u(TILE));
  return select(0.0, exp(-f32(EDGE_FALLOFF) * distance(color0(at + direction), color0(at))), isThere);
}

// A neighbor's weighted vector, and its weight.
fn pull(lane: u32, vector: vec2f, strength: f32, epsilon: f32) -> vec3f {
  if (strength == 0.0) { return vec3f(0.0); }
  let other = vectors[lane];
  let gap = other - vector;
  return strength * inverseSqrt(dot(gap, gap) + epsilon * epsilon) * vec3f(other, 1.0);
}

@compute @workgroup_size(TILE * TILE)
fn main(group: Group, @builtin(local_invocation_index) thread: u32) {
  // The first half of the threads have the red pixels, so that whole warps work or rest.
  let parity = thread / (TILE * TILE / 2);
  let pair = 2 * thread % (TILE * TILE);
  let lane = pair + (pair / TILE + parity) % 2;
  let inTile = inSquare(lane, TILE);
  let at = enterTile(group, TILE - 2 * HALO) + inTile - i32(HALO);

  let start = flow[indexOf(at)];
  let data = linearize(at, start);
  let isVisible = f32(isInFrame(vec2f(at) + start));
  let left = coupling(at, inTile, -RIGHT);
  let right = coupling(at, inTile, RIGHT);
  let up = coupling(at, inTile, -DOWN);
  let down = coupling(at, inTile, DOWN);
  var moved = vec2f(0.0);
  vectors[lane] = start;

  for (var sweep = 0u; sweep < 2 * params.iterations; sweep++) {
    workgroupBarrier();
    if (sweep % 2 == parity) {
      let vector = start + moved;
      let epsilon = SMOOTH_EPSILON + EARLY_EPSILON * (1.0 - f32(sweep / 2 + 1) / f32(params.iterations));
      let pulls = pull(lane - 1, vector, left, epsilon) + pull(lane + 1, vector, right, epsilon)
        + pull(lane - TILE, vector, up, epsilon) + pull(lane + TILE, vector, down, epsilon);
      let robust = robustWeight(data.color, moved);
      let color = isVisible * COLOR_WEIGHT * robust * robust / (robust + OUTLIER_FALLOFF);
      let gradient = isVisible * GRADIENT_WEIGHT * robustWeight(data.gradient, moved);
      let a = color * data.color.a + gradient * data.gradient.a + (pulls.z + DAMPING) * vec3f(1.0, 0.0, 1.0);
      let b = pulls.xy - pulls.z * start - color * data.color.b - gradient * data.gradient.b;
      let solved = (a.zx * b - a.y * b.yx) / (a.x * a.z - a.y * a.y);
      moved = clamp(moved + OVER_RELAXATION * (solved - moved), vec2f(-f32(MAX_STEP)), vec2f(f32(MAX_STEP)));
      vectors[lane] = start + moved;
    }
  }
  if (exists(at) && all(vec2u(inTile - i32(HALO)) < vec2u(TILE - 2 * HALO))) { out[indexOf(at)] = start + moved; }
}
