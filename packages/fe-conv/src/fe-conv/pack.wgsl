// One thread packs one line of one type's blocks, so that march.wgsl loads seven vectors in place of 27 scattered
// floats.

struct Params { typeCount: u32 }

var<uniform> params: Params;
var<storage, read_write> packed: array<vec4f>;

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let thread = groupIndex(group) * THREADS + lane;
  if (thread >= LINES * params.typeCount) { return; }
  let nodeType = thread % params.typeCount;
  let line = thread / params.typeCount;
  var lasts = array<f32, 3>();
  for (var step = 0u; step < 3; step++) {
    let block = unpackedBlock(nodeType, line, step);
    packed[packedAt(nodeType, line, 2 * step)] = vec4f(block[0], block[2].x);
    packed[packedAt(nodeType, line, 2 * step + 1)] = vec4f(block[1], block[2].y);
    lasts[step] = block[2].z;
  }
  packed[packedAt(nodeType, line, 6)] = vec4f(lasts[0], lasts[1], lasts[2], 0);
}
