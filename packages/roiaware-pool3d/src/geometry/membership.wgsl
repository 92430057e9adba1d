// One workgroup tests 256 points against 32 boxes; one thread makes one word of one box's mask. Neighbouring
// threads hold different boxes and read the same point, which workgroup memory broadcasts.

@group(0) @binding(3) var<storage, read_write> masks: array<u32>; // [boxes, words]

var<workgroup> tile: array<vec3f, 256>;
var<workgroup> usable: array<atomic<u32>, 8>;

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let task = groupIndex(group);
  let tiles = (params.words + 7) / 8;
  let index = task % tiles * 256 + lane;
  let tileWord = lane / 32;
  if (index < params.points) {
    let point = pointAt(index);
    if (all(magnitudeBits(point) < vec3u(INFINITY))) {
      tile[lane] = point;
      atomicOr(&usable[tileWord], 1u << (lane % 32));
    }
  }
  workgroupBarrier();

  let boxIndex = task / tiles * 32 + lane % 32;
  let word = index / 32;
  if (boxIndex >= params.boxes || word >= params.words) { return; }
  let box = boxes[boxIndex];
  var mask = 0u;
  for (var bit = 0u; bit < 32; bit++) {
    mask |= select(0, 1u << bit, holds(box, tile[tileWord * 32 + bit]));
  }
  masks[boxIndex * params.words + word] = mask & atomicLoad(&usable[tileWord]);
}
