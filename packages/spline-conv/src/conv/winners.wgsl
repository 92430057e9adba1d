// One thread works on one float of one edge's message, in place. With MARK it becomes 1 if it is its target's
// maximum, and else 0. Without, a mark becomes an equal share of the target's gradient.

struct Params { count: u32, outs: u32 }

@group(0) @binding(0) var<uniform> params: Params;
@group(0) @binding(1) var<storage, read> order: array<u32>; // the edge at each position
@group(0) @binding(2) var<storage, read> targets: array<u32>; // by position
@group(0) @binding(3) var<storage, read> pooled: array<f32>; // the maxima, or the sums of the marks
@group(0) @binding(4) var<storage, read> gradOut: array<f32>;
@group(0) @binding(5) var<storage, read_write> messages: array<f32>;

@compute @workgroup_size(256)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let thread = groupIndex(group) * 256 + lane;
  if (thread >= params.count) { return; }
  let position = thread / params.outs;
  let at = order[position] * params.outs + thread % params.outs;
  let atTarget = targets[position] * params.outs + thread % params.outs;
  if (MARK) {
    messages[at] = f32(messages[at] == pooled[atTarget]);
  } else if (messages[at] != 0) {
    messages[at] = gradOut[atTarget] / pooled[atTarget];
  }
}
