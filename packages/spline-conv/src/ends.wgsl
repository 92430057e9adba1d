// These read the `ends` of `groupByKey`, which the kernel must bind.

fn beginOf(key: u32) -> u32 {
  return select(ends[max(key, 1) - 1], 0, key == 0);
}

fn countOf(key: u32) -> u32 {
  return ends[key] - beginOf(key);
}
