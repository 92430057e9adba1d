// One workgroup takes 256 edges. A thread first finds the relative pose of one; then the threads go through all their
// cells in order, so that loads and stores coalesce whatever the patches' size.

struct Params { edges: u32, patchesPerFrame: u32, frames: u32, cells: u32 }

@group(0) @binding(0) var<uniform> params: Params;
@group(0) @binding(4) var<storage, read> poses: array<StoredPose>;
@group(0) @binding(5) var<storage, read> patches: array<f32>; // [K, 3, cells]
@group(0) @binding(6) var<storage, read> intrinsics: array<f32>;
@group(0) @binding(7) var<storage, read_write> coords: array<f32>; // [E, 2, cells]

struct View { rotation: vec4f, translation: vec3f, firstCell: u32 }

var<workgroup> views: array<View, 256>;

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let first = groupIndex(group) * 256;
  if (first >= params.edges) { return; }
  let cells = params.cells;
  let index = min(first + lane, params.edges - 1);
  let edge = edgeAt(index);
  let relative = between(loaded(poses[edge.i]), loaded(poses[edge.j]));
  views[lane] = View(relative.rotation, relative.translation, edge.k * 3 * cells);
  let camera = readIntrinsics();
  workgroupBarrier();

  let items = min(256, params.edges - first) * cells;
  for (var turn = 0u; turn < cells; turn++) {
    let item = min(turn * 256 + lane, items - 1);
    let view = views[item / cells];
    let at = view.firstCell + item % cells;
    let cell = vec3f(patches[at], patches[at + cells], patches[at + 2 * cells]);
    let pixel = pixelOf(camera, carried(Pose(view.rotation, view.translation), camera, cell));
    let to = (first + item / cells) * 2 * cells + item % cells;
    if (turn * 256 + lane < items) {
      coords[to] = pixel.x;
      coords[to + cells] = pixel.y;
    }
  }
  if (faultOf(edge) != SOUND) { reportFault(faultOf(edge), index); }
  // This fault follows the edges' in both kind and position, so that a bad edge is named first.
  if (first + lane == 0 && !isValidCamera(camera)) { reportFault(SOUND, params.edges); }
}
