// productAt multiplies one node's row of the matrix by a field, in CASES_PER_THREAD load cases that share each block.
// The kernel supplies `valuesAt(node, firstCase)`. The blocks of a row add up to 0, so the product is taken on
// differences from the node's own values. In float32 that keeps rigid translation free of force, without which loose
// fibres make the solve diverge.

alias Values = array<vec3f, CASES_PER_THREAD>;

struct Row { coords: vec3u, firstCase: u32, own: Values }

fn addTap(sums: ptr<function, Values>, row: Row, step: vec3i) {
  let block = blockAt(row.coords, step);
  let values = valuesAt(neighbourOf(row.coords, step), row.firstCase);
  for (var k = 0u; k < CASES_PER_THREAD; k++) {
    (*sums)[k] = plusProduct((*sums)[k], block, values[k] - row.own[k]);
  }
}

// Adds three taps along z, whose values share cache lines.
fn addLine(sums: ptr<function, Values>, row: Row, x: i32, y: i32) {
  addTap(sums, row, vec3i(x, y, -1));
  addTap(sums, row, vec3i(x, y, 0));
  addTap(sums, row, vec3i(x, y, 1));
}

fn productAt(coords: vec3u, firstCase: u32, own: Values) -> Values {
  let row = Row(coords, firstCase, own);
  var sums = Values();
  for (var x = -1; x <= 1; x++) {
    for (var y = -1; y <= 1; y++) { addLine(&sums, row, x, y); }
  }
  return sums;
}
