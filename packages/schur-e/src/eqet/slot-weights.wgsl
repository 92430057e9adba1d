// One thread gives one slot its entry of q, or 0 if the slot is in no edge. The product then reads them in order.

struct Params { slots: u32 }

@group(0) @binding(0) var<uniform> params: Params;
@group(0) @binding(1) var<storage, read> columnOf: array<i32>;
@group(0) @binding(2) var<storage, read> q: array<f32>;
@group(0) @binding(3) var<storage, read_write> slotWeights: array<f32>;

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let slot = groupIndex(group) * 256 + lane;
  if (slot >= params.slots) { return; }
  let column = columnOf[slot];
  slotWeights[slot] = select(0, q[max(column, 0)], column >= 0);
}
