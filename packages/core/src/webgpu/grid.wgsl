// A dispatch of more than 65,535 workgroups is folded into rows, and may then run a few too many.
fn groupIndex(group: vec3u, grid: vec3u) -> u32 {
  return group.y * grid.x + group.x;
}
