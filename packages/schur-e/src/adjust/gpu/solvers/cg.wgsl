// Conjugate gradients run on A = L⁻¹ S L⁻ᵀ, where L Lᵀ is the block diagonal of S. That applies the block Jacobi
// preconditioner once, and not in every step.

alias Block = array<array<f32, 6>, 6>;

// A vector holds one entry each of the residual r, of w = A r, of s = A p, and of the direction p.
alias Entries = vec4f;

// Frames are the innermost axis, so that loads coalesce. There are two copies: a step reads one and writes the other.
fn entriesAt(step: u32, frame: u32, entry: u32) -> u32 {
  return (step % 2 * 6 + entry) * params.freeFrames + frame;
}

// This locates the nine vec4s of a block.
struct TiledAddress { first: u32, stride: u32 }

// The scaled matrix is stored in tiles of blocks, so that its loads coalesce: the first vec4 of each block, then the
// second, and so on.
fn tiledAddress(block: u32) -> TiledAddress {
  let first = block / TILE * TILE;
  return TiledAddress(9 * first + block % TILE, min(TILE, params.pairs - first));
}
