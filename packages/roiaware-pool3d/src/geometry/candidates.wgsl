// These functions find the boxes near a point. The kernel binds `boxGroups`.

struct Query { point: vec3f, batch: u32 }

struct Range { begin: u32, end: u32 }

fn boxAt(index: u32) -> Box {
  return boxGroups[index / BOXES_PER_GROUP].boxes[index % BOXES_PER_GROUP];
}

// Returns a bit for each box of a group that may contain the point.
fn candidates(boxGroup: u32, query: Query) -> u32 {
  let bin = vec2u(binPosition(boxGroups[boxGroup].binGrid, query.point.xy));
  var near = boxGroups[boxGroup].bins[0][bin.x] & boxGroups[boxGroup].bins[1][bin.y];
  if (BATCHED) { near &= boxGroups[boxGroup].bins[2][query.batch % BINS]; }
  return select(0, near, isFinite(query.point));
}

// Tests the batch number as well as the position. The point must be finite.
fn containsQuery(box: Box, query: Query) -> bool {
  return (!BATCHED || box.batch == query.batch) & contains(box, query.point);
}
