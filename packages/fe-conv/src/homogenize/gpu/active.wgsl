// A kernel includes this to skip void nodes and finished load cases.

var<storage, read> cases: array<Case>;
var<storage, read> weights: array<vec3f>; // by node, from weights.wgsl

// An item of a field is active if its node touches material and its load case has not stopped.
fn isActive(item: u32, nodes: u32) -> bool {
  return (item < nodes * CASES) & (weights[item / CASES].x > 0) & (cases[item % CASES].running == 1);
}
