// Returns a slot's row in the result. In a sparse result, only occupied voxels have a row.
fn rowOf(slot: u32) -> u32 {
  if (SPARSE) { return tables[firstRowAt(slot / params.voxels)] + tables[rankAt(slot)]; }
  return params.firstBox * params.sizeX * params.sizeY * params.sizeZ + params.firstVoxel + slot;
}

// A speculative sparse result may have too few rows.
fn rowFits(row: u32) -> bool {
  return !SPARSE || row < params.rows;
}

// Beside a float16 gradient, the int32 argmax may not fit one binding. It is then found and used a window at a time,
// WINDOW vectors long. Otherwise WINDOW is 0.
fn inWindow(at: u32) -> bool {
  return WINDOW == 0 || windowAt(at) < WINDOW;
}

fn windowAt(at: u32) -> u32 {
  if (WINDOW == 0) { return at; }
  return at - params.windowStart;
}
