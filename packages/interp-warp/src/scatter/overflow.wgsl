// The overflow pass sums in 64 bits the tasks that tile-sum.wgsl could not, a chunk of slices at a time. Each chunk has
// two dispatches, high-fan-in.wgsl and then finish.wgsl. They share a kernel so that a first call can compile all of its
// large kernels at once.

var<storage, read> status: array<u32>;

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  if (status[0] == 0) { return; }
  for (var index = group.id.x; index < taskCount(); index += group.grid.x) {
    if (params.finishes == 0) { scatterSources(taskAt(index), lane); } else { finishTask(taskAt(index), lane); }
  }
}
