// One thread gives one slot its column of E, which is the number of marked slots before it, and that column its patch.

var<storage, read> presentBefore: array<u32>;
var<storage, read_write> columnOf: array<i32>;
var<storage, read_write> patches: array<u32>;

@compute @workgroup_size(THREADS)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let slot = groupIndex(group) * THREADS + lane;
  if (slot >= params.count) { return; }
  let column = presentBefore[slot];
  let present = presentBefore[slot + 1] > column;
  columnOf[slot] = select(-1, i32(column), present);
  if (present) { patches[column] = params.firstFrame * params.patchesPerFrame + slot; }
}
