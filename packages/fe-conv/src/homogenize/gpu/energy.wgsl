// One thread integrates strain times stress over a few voxels, for every pair of load cases. A strain is the unit one
// minus that of chi. Nothing here cancels, so a cell far softer than its material keeps its digits.

struct Params { size: vec3u, threads: u32, edges: vec3f, solidLambda: f32, solidMu: f32, backgroundLambda: f32, backgroundMu: f32 }

@group(0) @binding(0) var<uniform> params: Params;
@group(0) @binding(1) var<storage, read> types: array<u32>;
@group(0) @binding(2) var<storage, read> chi: array<vec3f>; // [nodes, 6]
@group(0) @binding(3) var<storage, read_write> partials: array<Energies>; // by thread

alias Energies = array<array<f32, 6>, 6>;

struct Strain { normal: vec3f, shear: vec3f }

// At the Gauss point near one corner of a voxel.
fn strainsAt(place: vec3u, point: u32) -> array<Strain, 6> {
  var strains = array<Strain, 6>();
  for (var l = 0u; l < 6; l++) { strains[l] = Strain(vec3f(vec3u(l) == vec3u(0, 1, 2)), vec3f(vec3u(l) == vec3u(3, 4, 5))); }
  let origin = indexOf(place, params.size);
  for (var corner = 1u; corner < 8; corner++) {
    let offset = cornerOffset(corner);
    let shares = 0.5 + select(vec3f(-0.5), vec3f(0.5), offset == cornerOffset(point)) / sqrt(3.0);
    let slope = vec3f(2 * offset - 1) / params.edges * shares.yzx * shares.zxy;
    let node = indexOf(stepped(place, offset, params.size), params.size);
    for (var l = 0u; l < 6; l++) {
      let moved = chi[node * 6 + l] - chi[origin * 6 + l];
      strains[l].normal -= slope * moved;
      strains[l].shear -= slope.yzx * moved.zxy + slope.zxy * moved.yzx;
    }
  }
  return strains;
}

@compute @workgroup_size(64)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let thread = groupIndex(group) * 64 + lane;
  if (thread >= params.threads) { return; }
  var sums = Energies();
  for (var voxel = thread; voxel < params.size.x * params.size.y * params.size.z; voxel += params.threads) {
    let isSolid = types[voxel] >= 128;
    let lambda = select(params.backgroundLambda, params.solidLambda, isSolid) / 8;
    let mu = select(params.backgroundMu, params.solidMu, isSolid) / 8;
    for (var point = 0u; point < select(0u, 8u, mu > 0); point++) {
      let strains = strainsAt(placeOf(voxel, params.size), point);
      for (var i = 0u; i < 6; i++) {
        let stress = lambda * dot(strains[i].normal, vec3f(1)) + 2 * mu * strains[i].normal;
        for (var l = 0u; l < 6; l++) {
          if (l >= i) { sums[i][l] += dot(stress, strains[l].normal) + mu * dot(strains[i].shear, strains[l].shear); }
        }
      }
    }
  }
  partials[thread] = sums;
}
