// One workgroup prepares one bundle: 32 threads find a box's sine, cosine and outline, then each thread fills one
// strip. That leaves the GPU nearly idle, so further workgroups clear a buffer for the caller meanwhile.

struct Params { firstBox: u32, boxes: u32, blankVectors: u32 }

@group(0) @binding(0) var<uniform> params: Params;
@group(0) @binding(1) var<storage, read> rois: array<f32>; // [N, 7]
@group(0) @binding(2) var<storage, read> roiBatch: array<u32>;
@group(0) @binding(3) var<storage, read_write> bundles: array<Bundle>;
@group(0) @binding(4) var<storage, read_write> blank: array<vec4u>;

// The rectangle around a box, seen from above.
struct Outline { low: vec2f, high: vec2f }

const NO_BOX = Box(vec3f(), 0, vec3f(-1), 0, vec3f(), 0);
const HUGE = 1e17;
// In strips: the kernel that places a point may round otherwise.
const SLACK = 0.01;

var<workgroup> outlines: array<Outline, 32>;
var<workgroup> batchNumbers: array<u32, 32>;

fn prepared(index: u32) -> Box {
  if (index >= params.boxes) { return NO_BOX; }
  let at = 7 * (params.firstBox + index);
  let origin = vec3f(rois[at], rois[at + 1], rois[at + 2]);
  let sides = vec3f(rois[at + 3], rois[at + 4], rois[at + 5]);
  let yaw = rois[at + 6];
  if (!isFinite(origin) || !isFinite(vec3f(yaw)) || any(magnitudeBits(sides) > vec3u(INFINITY))) { return NO_BOX; }
  let turn = sinCos(yaw);
  let moderate = clamp(sides, vec3f(1 / HUGE), vec3f(HUGE));
  var box = Box(origin, 0, 0.5 * sides, turn.x, select(vec3f(), 1 / moderate, sides == moderate), turn.y);
  if (BATCHED) { box.batch = roiBatch[params.firstBox + index]; }
  return box;
}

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
    if (outline.high.x < FAR) { whole = Outline(min(whole.low, outline.low), max(whole.high, outline.high)); }
  }
  return Ground(whole.low, f32(STRIPS - 3) / max(whole.high - whole.low, vec2f(MARGIN)));
}

@compute @workgroup_size(2 * STRIPS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let bundle = groupIndex(group);
  if (bundle >= bundleCount()) {
    for (var k = 0u; k < 4; k++) {
      let at = ((bundle - bundleCount()) * 4 + k) * 256 + lane;
      if (at < params.blankVectors) { blank[at] = vec4u(); }
    }
    return;
  }

  if (lane < 32) {
    let box = prepared(bundle * 32 + lane);
    bundles[bundle].boxes[lane] = box;
    outlines[lane] = outlineOf(box);
    batchNumbers[lane] = box.batch;
  }
  workgroupBarrier();

  let ground = groundCovered();
  let axis = lane / STRIPS;
  let strip = lane % STRIPS;
  var reaching = 0u;
  var ofBatch = 0u;
  for (var k = 0u; k < 32; k++) {
    let low = positionOn(ground, outlines[k].low)[axis] - SLACK;
    let high = positionOn(ground, outlines[k].high)[axis] + SLACK;
    reaching |= select(0, 1u << k, (low < f32(strip + 1)) & (high >= f32(strip)));
    ofBatch |= select(0, 1u << k, batchNumbers[k] % STRIPS == strip);
  }
  bundles[bundle].strips[axis][strip] = reaching;
  if (BATCHED && axis == 0) { bundles[bundle].batches[strip] = ofBatch; }
  if (lane == 0) { bundles[bundle].ground = ground; }
}
