// The solver's kernels share these parameters. A field has a vector for each node and load case, the cases running
// fastest, and most kernels give a thread one such item. Six neighbouring threads then share each block of the matrix,
// and a void node idles few threads of other nodes. Fields start as zeros, and nothing writes them at void nodes.

struct Params {
  size: vec3u, nodes: u32,
  coarseSize: vec3u, coarseNodes: u32, // the next coarser level
  tile: vec3u, tilesPerWorkgroup: u32, mode: u32, // for stencil.wgsl
}

var<uniform> params: Params;
