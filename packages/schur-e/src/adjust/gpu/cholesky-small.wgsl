// A single workgroup solves the whole system in its own memory, with one barrier for each pivot.

var<workgroup> triangle: array<f32, ENTRIES>;

fn indexOf(row: u32, column: u32) -> u32 {
  return row * side() - row * (row - 1) / 2 + column;
}

fn entryAt(row: u32, column: u32) -> f32 {
  return triangle[indexOf(row, column)];
}

fn subtract(row: u32, column: u32, amount: f32) {
  triangle[indexOf(row, column)] -= amount;
}

fn synchronise() {
  workgroupBarrier();
}

@compute @workgroup_size(256)
fn main(@builtin(local_invocation_index) lane: u32) {
  for (var item = lane; item < side() * (side() + 1); item += 256) {
    let at = vec2u(item / (side() + 1), item % (side() + 1));
    let entry = givenAt(at.x, at.y);
    if (at.x <= at.y) { triangle[indexOf(at.x, at.y)] = entry; }
  }
  synchronise();
  for (var pivot = 0u; pivot < side(); pivot++) {
    for (var row = pivot + 1 + lane / 8; row < side(); row += 32) { eliminate(pivot, row, lane % 8, 8); }
    synchronise();
  }
  substitute(lane);
}
