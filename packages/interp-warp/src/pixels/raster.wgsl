// Where a pixel's word lies among rows that may be padded.

struct Params { pixels: u32, width: u32, pitch: u32 }

@group(0) @binding(0) var<uniform> params: Params;

fn wordOf(pixel: u32) -> u32 {
  return pixel / params.width * params.pitch + pixel % params.width;
}
