// What a kernel binds to skip void nodes and finished load cases.

@group(0) @binding(3) var<storage, read> cases: array<Case>;
@group(0) @binding(4) var<storage, read> weights: array<vec3f>; // by node, from weights.wgsl

// Whether there is anything to do at an item of a field: its node touches material, and its case has not stopped.
fn isLive(item: u32, nodes: u32) -> bool {
  return (item < nodes * CASES) & (weights[item / CASES].x > 0) & (cases[item % CASES].running == 1);
}
