// The two kernels of a radix pass share this. A workgroup takes one tile, in ROUNDS rounds of 256 keys.

// The last two are flags. As defines they would save no time, and make the driver compile the scatter four times.
struct Params { count: u32, tiles: u32, shift: u32, radix: u32, endCount: u32, hasValues: u32, scanned: u32 }

var<uniform> params: Params;
var<storage, read> keys: array<u32>;

const ROUNDS = TILE / 256;

fn digitOf(key: u32) -> u32 {
  return (key >> params.shift) & (params.radix - 1);
}
