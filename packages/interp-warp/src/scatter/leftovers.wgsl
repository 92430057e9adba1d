// One workgroup takes one task at a time, if owned.wgsl left anything: in a first dispatch through crowded.wgsl, in a
// second through finish.wgsl. They share a kernel so that a first call can compile all of its large ones at once.

@group(0) @binding(4) var<storage, read> leftovers: array<u32>; // see owned.wgsl

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  if (leftovers[0] == 0) { return; }
  for (var index = group.id.x; index < taskCount(); index += group.grid.x) {
    if (params.finishes == 0) { feedCrowded(index, lane); } else { finishOwner(index, lane); }
  }
}
