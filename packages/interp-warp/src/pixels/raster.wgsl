// A raster has a word for each pixel, in rows that may be padded to `pitch` words.

struct Params { pixels: u32, width: u32, pitch: u32 }

var<uniform> params: Params;

fn wordOf(pixel: u32) -> u32 {
  return pixel / params.width * params.pitch + pixel % params.width;
}
