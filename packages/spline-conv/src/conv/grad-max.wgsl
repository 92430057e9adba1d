// One thread works on one float of one edge's message, in place. With MARK, the float becomes 1 if it is its target's
// maximum, and otherwise 0. Without MARK, each 1 becomes an equal part of the target's gradient.

struct Params { count: u32, outs: u32 }

var<uniform> params: Params;
var<storage, read> order: array<u32>; // the edge at each position
var<storage, read> targets: array<u32>; // by position
var<storage, read> pooled: array<f32>; // the maxima, or the sums of the marks
var<storage, read> gradOut: array<f32>;
var<storage, read_write> messages: array<f32>;

@compute @workgroup_size(WORKGROUP_SIZE)
fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
  let thread = groupIndex(group) * WORKGROUP_SIZE + lane;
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
