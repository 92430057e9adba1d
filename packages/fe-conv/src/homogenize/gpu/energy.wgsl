// One thread integrates strain times stress over a few voxels, for every pair of load cases. A strain is the unit one
// minus that of chi. Nothing here cancels, so a cell far softer than its material keeps its digits.

struct Params {
  size: vec3u, threads: u32,
  edges: vec3f, solidLambda: f32, solidMu: f32, backgroundLambda: f32, backgroundMu: f32,
}

var<uniform> params: Params;
var<storage, read> types: array<u32>;
var<storage, read> chi: array<vec3f>; // [nodes, CASES]
var<storage, read_write> partials: array<Energies>; // by thread

alias Energies = array<array<f32, CASES>, CASES>;

struct Strain { normal: vec3f, shear: vec3f }

// Returns each load case's strain at the Gauss point near one corner of a voxel.
fn strainsAt(coords: vec3u, point: u32) -> array<Strain, CASES> {
  var strains = array<Strain, CASES>();
  for (var l = 0u; l < CASES; l++) {
    strains[l] = Strain(vec3f(vec3u(l) == vec3u(0, 1, 2)), vec3f(vec3u(l) == vec3u(3, 4, 5)));
  }
  let origin = indexOf(coords, params.size);
  for (var corner = 1u; corner < 8; corner++) {
    let offset = cornerOffset(corner);
    let factors = 0.5 + select(vec3f(-0.5), vec3f(0.5), offset == cornerOffset(point)) / sqrt(3.0);
    let slope = vec3f(2 * offset - 1) / params.edges * factors.yzx * factors.zxy;
    let node = indexOf(stepped(coords, offset, params.size), params.size);
    for (var l = 0u; l < CASES; l++) {
      let difference = chi[node * CASES + l] - chi[origin * CASES + l];
      strains[l].normal -= slope * difference;
      strains[l].shear -= slope.yzx * difference.zxy + slope.zxy * difference.yzx;
    }
  }
  return strains;
}

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let thread = groupIndex(group) * THREADS + lane;
  if (thread >= params.threads) { return; }
  var sums = Energies();
  for (var voxel = thread; voxel < params.size.x * params.size.y * params.size.z; voxel += params.threads) {
    let isSolid = types[voxel] >= 128;
    let lambda = select(params.backgroundLambda, params.solidLambda, isSolid) / 8;
    let mu = select(params.backgroundMu, params.solidMu, isSolid) / 8;
    for (var point = 0u; point < select(0u, 8u, mu > 0); point++) {
      let strains = strainsAt(coordsOf(voxel, params.size), point);
      for (var i = 0u; i < CASES; i++) {
        let stress = lambda * dot(strains[i].normal, vec3f(1)) + 2 * mu * strains[i].normal;
        for (var l = 0u; l < CASES; l++) {
          if (l >= i) { sums[i][l] += dot(stress, strains[l].normal) + mu * dot(strains[i].shear, strains[l].shear); }
        }
      }
    }
  }
  partials[thread] = sums;
}
