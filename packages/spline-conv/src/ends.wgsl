// Reading the `ends` of `groupBy`, in a kernel that binds them.

fn beginOf(key: u32) -> u32 {
  return select(ends[max(key, 1) - 1], 0, key == 0);
}

fn countOf(key: u32) -> u32 {
  return ends[key] - beginOf(key);
}
