// One workgroup takes THREADS edges. Each thread first computes the relative pose of one. The threads then go through
// all those edges' cells in order, so that loads and stores coalesce whatever the patches' size.

struct Params { edges: u32, patchesPerFrame: u32, frames: u32, cells: u32 }

var<uniform> params: Params;
var<storage, read> poses: array<StoredPose>;
var<storage, read> patches: array<f32>; // [K, 3, cells]
var<storage, read> intrinsics: array<f32>;
var<storage, read_write> coords: array<f32>; // [E, 2, cells]

struct View { rotation: vec4f, translation: vec3f, firstCell: u32 }

var<workgroup> views: array<View, THREADS>;

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let first = groupIndex(group) * THREADS;
  if (first >= params.edges) { return; }
  let cells = params.cells;
  let index = min(first + lane, params.edges - 1);
  let edge = edgeAt(index);
  let relative = relativePose(unpackPose(poses[edge.i]), unpackPose(poses[edge.j]));
  views[lane] = View(relative.rotation, relative.translation, edge.k * 3 * cells);
  let camera = readIntrinsics();
  workgroupBarrier();

  let items = min(THREADS, params.edges - first) * cells;
  for (var batch = 0u; batch < cells; batch++) {
    let item = min(batch * THREADS + lane, items - 1);
    let view = views[item / cells];
    let at = view.firstCell + item % cells;
    let cell = vec3f(patches[at], patches[at + cells], patches[at + 2 * cells]);
    let pixel = project(camera, transformCell(Pose(view.rotation, view.translation), camera, cell));
    let to = (first + item / cells) * 2 * cells + item % cells;
    if (batch * THREADS + lane < items) {
      coords[to] = pixel.x;
      coords[to + cells] = pixel.y;
    }
  }
  if (faultOf(edge) != NO_FAULT) { reportFault(faultOf(edge), index); }
  // This fault follows the edges' in both kind and position, so that a bad edge is named first.
  if (first + lane == 0 && !isValidCamera(camera)) { reportFault(NO_FAULT, params.edges); }
}
