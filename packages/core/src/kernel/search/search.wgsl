// Bisection by one thread, over positions of which those that pass the kernel's `TEST` come first.

// `end` if all pass.
fn FIRST_NOT(begin: u32, end: u32, key: KEY) -> u32 {
  var low = begin;
  var high = end;
  while (low < high) {
    let middle = (low + high) / 2;
    if (TEST(middle, key)) { low = middle + 1; } else { high = middle; }
  }
  return low;
}

// `begin` if none does. That one is never tested, which saves a load where it is known to pass.
fn LAST(begin: u32, end: u32, key: KEY) -> u32 {
  var low = begin;
  var high = end;
  while (low + 1 < high) {
    let middle = (low + high) / 2;
    if (TEST(middle, key)) { low = middle; } else { high = middle; }
  }
  return low;
}
