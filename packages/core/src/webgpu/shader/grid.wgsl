struct Group { @builtin(workgroup_id) id: vec3u, @builtin(num_workgroups) grid: vec3u }

// A dispatch of more than 65,535 workgroups is folded into rows, and may then run a few too many.
fn groupIndex(group: Group) -> u32 {
  return group.id.y * group.grid.x + group.id.x;
}
