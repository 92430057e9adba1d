// These read a slot's entries and its weight in q. A slot with no column gives zeros.

var<storage, read> columnOf: array<i32>;
var<storage, read> q: array<f32>;

// A slot that is in no edge may hold anything, NaN too. A branch would make its load wait for the column's.
fn zeroIfAbsent(entries: mat3x2f, column: i32) -> mat3x2f {
  return mat3x2f(select(vec2f(), entries[0], column >= 0), select(vec2f(), entries[1], column >= 0), select(vec2f(), entries[2], column >= 0));
}

fn weightOf(column: i32) -> f32 {
  return select(0, q[max(column, 0)], column >= 0);
}
