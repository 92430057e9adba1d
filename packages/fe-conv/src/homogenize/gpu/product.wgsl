// One node's row of the matrix times a field, which the kernel supplies as `valueAt(node, loadCase)`.

fn plusTap(sum: vec3f, place: vec3u, loadCase: u32, tap: u32) -> vec3f {
  return plusProduct(sum, blockAt(place, tap), valueAt(neighbourOf(place, tap), loadCase));
}

// The three taps along z, whose values share cache lines.
fn plusLine(sum: vec3f, place: vec3u, loadCase: u32, line: u32) -> vec3f {
  return plusTap(plusTap(plusTap(sum, place, loadCase, line), place, loadCase, line + 9), place, loadCase, line + 18);
}

fn productAt(node: u32, loadCase: u32) -> vec3f {
  let place = placeOf(node, params.size);
  var sum = vec3f();
  for (var line = 0u; line < 9; line++) { sum = plusLine(sum, place, loadCase, line); }
  return sum;
}
