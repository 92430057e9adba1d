// A slot's row in the result. In a sparse one, only occupied voxels have a row.
fn rowOf(slot: u32) -> u32 {
  if (SPARSE) { return tables[firstRowAt(slot / params.voxels)] + tables[rankAt(slot)]; }
  return params.firstBox * params.sizeX * params.sizeY * params.sizeZ + params.firstVoxel + slot;
}

// A sparse result may have been given a guessed number of rows.
fn hasRoom(row: u32) -> bool {
  return !SPARSE || row < params.rows;
}
