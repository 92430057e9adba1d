// This writes four columns, or as many as exist, to a row of `out`. A row has LENGTH floats, stored WIDTH to an
// element.
fn writeVec4(row: u32, columnVec: u32, values: vec4f) {
  let columns = columnsOf(columnVec, LENGTH, WIDTH);
  let at = row * (LENGTH / WIDTH) + columns / WIDTH;
  var first = ELEMENT();
  first[3 % WIDTH] = values.w;
  first[2 % WIDTH] = values.z;
  first[1 % WIDTH] = values.y;
  first[0] = values.x;
  if (columns.x < LENGTH) { out[at.x] = first; }
  if (WIDTH == 4) { return; }
  if (columns.y < LENGTH) { out[at.y][0] = values.y; }
  if (columns.z < LENGTH) { out[at.z][0] = values.z; }
  if (columns.w < LENGTH) { out[at.w][0] = values.w; }
}
