// Conjugate gradients run on L⁻¹ S L⁻ᵀ, where L Lᵀ is the block diagonal of S. That is the preconditioner, applied once.

alias Block = array<array<f32, 6>, 6>;

// (r, w, s, p): one entry each of the residual r, of w = A r, of s = A p, and of the direction p.
alias Entries = vec4f;

// Frames lie side by side, as threads read them. There are two copies: a step reads one and writes the other.
fn entriesAt(step: u32, frame: u32, entry: u32) -> u32 {
  return (step % 2 * 6 + entry) * params.freeFrames + frame;
}

const TILE = 64u;

// Of a block's nine vectors.
struct Place { first: u32, stride: u32 }

// So that its loads coalesce, the scaled matrix is stored in tiles of blocks: the first vector of each, then the second.
fn tiled(block: u32) -> Place {
  let first = block / TILE * TILE;
  return Place(9 * first + block % TILE, min(TILE, params.pairs - first));
}
