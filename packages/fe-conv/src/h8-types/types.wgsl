// One thread looks at the eight voxels round one node. Its neighbours look at them too, so the cache serves most.

struct Params { size: vec3u, allNodes: u32 } // The size counts voxels.

var<uniform> params: Params;
var<storage, read> voxels: array<u32>;
var<storage, read_write> types: array<u32>;

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let index = groupIndex(group) * THREADS + lane;
  if (index >= params.allNodes) { return; }
  let size = params.size;
  let nodes = size + u32(OPEN);
  let nodeCount = nodes.x * nodes.y * nodes.z;
  let coords = coordsOf(index % nodeCount, nodes);
  let firstVoxel = index / nodeCount * size.x * size.y * size.z;

  var nodeType = 0u;
  for (var corner = 0u; corner < 8; corner++) {
    let step = cornerOffset(corner) - 1;
    let voxel = voxels[firstVoxel + indexOf(min(stepped(coords, step, size), size - 1), size)];
    nodeType |= u32(voxel != 0 && (!OPEN || isInside(coords, step, size))) << corner;
  }
  types[index] = nodeType;
}
