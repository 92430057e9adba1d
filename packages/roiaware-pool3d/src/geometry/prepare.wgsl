// One workgroup prepares one bundle: 32 threads find a box's sine, cosine and outline, then each thread fills one
// strip. That leaves the GPU nearly idle, so further workgroups clear a plan's counts and masks meanwhile.

struct Params { firstBox: u32, boxes: u32, countVectors: u32, maskVectors: u32 }

@group(0) @binding(0) var<uniform> params: Params;
@group(0) @binding(1) var<storage, read> rois: array<f32>; // [N, 7]
@group(0) @binding(2) var<storage, read> roiBatch: array<u32>;
@group(0) @binding(3) var<storage, read_write> bundles: array<Bundle>;
@group(0) @binding(4) var<storage, read_write> counts: array<vec4u>;
@group(0) @binding(5) var<storage, read_write> masks: array<vec4u>;

// The rectangle around a box, seen from above.
struct Outline { low: vec2f, high: vec2f }

// In strips: the kernel that places a point may round otherwise.
const SLACK = 0.01;

var<workgroup> outlines: array<Outline, 32>;
// For x, y and the batch number: the first and the last strip that each box reaches.
var<workgroup> spans: array<array<vec2u, 32>, 3>;

fn outlineOf(box: Box) -> Outline {
  if (any(box.half < vec3f(-MARGIN, -MARGIN, 0))) { return Outline(vec2f(FAR), vec2f(-FAR)); }
  if (any(max(abs(box.origin.xy), box.half.xy) > vec2f(HUGE))) { return Outline(vec2f(-FAR), vec2f(FAR)); }
  let half = abs(box.half.xy) + MARGIN;
  let rounding = 0x1p-18f * (half.x + half.y + abs(box.origin.xy));
  let reach = abs(box.cos) * half + abs(box.sin) * half.yx + rounding;
  return Outline(box.origin.xy - reach, box.origin.xy + reach);
}

fn groundCovered() -> Ground {
  var whole = Outline(vec2f(FAR), vec2f(-FAR));
  for (var k = 0u; k < 32; k++) {
    let outline = outlines[k];
    let bounded = outline.high.x < FAR;
    whole.low = select(whole.low, min(whole.low, outline.low), bounded);
    whole.high = select(whole.high, max(whole.high, outline.high), bounded);
  }
  return Ground(whole.low, f32(STRIPS - 3) / max(whole.high - whole.low, vec2f(MARGIN)));
}

fn batchesIn(bundle: u32) -> vec2u {
  var batches = vec2u(0xffffffff, 0);
  for (var box = bundle * 32; box < min(bundle * 32 + 32, params.boxes); box++) {
    let batch = roiBatch[params.firstBox + box];
    batches = vec2u(min(batches.x, batch), max(batches.y, batch));
  }
  return batches;
}

@compute @workgroup_size(2 * STRIPS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let bundle = groupIndex(group);
  if (bundle >= bundleCount()) {
    for (var k = 0u; k < 4; k++) {
      let at = ((bundle - bundleCount()) * 4 + k) * 256 + lane;
      if (at < params.countVectors) { counts[at] = vec4u(); }
      if (at < params.maskVectors) { masks[at] = vec4u(); }
    }
    return;
  }

  var box = NO_BOX;
  if (lane < 32) {
    box = prepared(bundle * 32 + lane);
    bundles[bundle].boxes[lane] = box;
    outlines[lane] = outlineOf(box);
  }
  if (BATCHED && lane == 32) { bundles[bundle].batches = batchesIn(bundle); }
  workgroupBarrier();

  if (lane < 32) {
    let ground = groundCovered();
    let first = vec2u(positionOn(ground, outlines[lane].low) - SLACK);
    let last = vec2u(positionOn(ground, outlines[lane].high) + SLACK);
    spans[0][lane] = vec2u(first.x, last.x);
    spans[1][lane] = vec2u(first.y, last.y);
    spans[2][lane] = vec2u(box.batch % STRIPS);
    if (lane == 0) { bundles[bundle].ground = ground; }
  }
  workgroupBarrier();

  let strip = lane % STRIPS;
  for (var axis = lane / STRIPS; axis < select(2u, 3u, BATCHED); axis += 2) {
    var reaching = 0u;
    for (var k = 0u; k < 32; k++) {
      let span = spans[axis][k];
      reaching |= select(0, 1u << k, (span.x <= strip) & (strip <= span.y));
    }
    bundles[bundle].strips[axis][strip] = reaching;
  }
}
