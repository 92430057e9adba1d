// The free blocks of a source. Each two of them, and each with itself, are a meeting: a term of one block of E Q Eᵀ.
struct Fan { firstBlock: u32, blocks: u32, firstMeeting: u32 }

// Of the fan's blocks `left` <= `right`.
fn meetingOf(fan: Fan, left: u32, right: u32) -> u32 {
  return fan.firstMeeting + right * (right + 1) / 2 + left;
}
