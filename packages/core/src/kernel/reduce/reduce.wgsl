// A reduction across a workgroup in a fixed order, as 16 columns: two barriers and no subgroups.

var<workgroup> $nameCells: array<$type, $threads>;
var<workgroup> $nameColumns: array<$type, 16>;

fn $namePair(a: $type, b: $type) -> $type {
  return $combine;
}

// Every thread must call it, and gets the result. Calls may follow each other without a barrier between them.
fn $name(lane: u32, value: $type) -> $type {
  $nameCells[lane] = value;
  workgroupBarrier();
  if (lane < 16) {
    var column = value;
    for (var i = lane + 16; i < $threads; i += 16) { column = $namePair(column, $nameCells[i]); }
    $nameColumns[lane] = column;
  }
  workgroupBarrier();
  var result = $nameColumns[0];
  for (var i = 1u; i < min(16u, $threads); i++) { result = $namePair(result, $nameColumns[i]); }
  return result;
}
