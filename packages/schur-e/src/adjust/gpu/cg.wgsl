// Conjugate gradients run on L⁻¹ S L⁻ᵀ, where L Lᵀ is the block diagonal of S. That is the preconditioner, applied once.

alias Block = array<array<f32, 6>, 6>;
alias Vector = mat3x2f;

// One frame's part of the residual r, of w = A r, of the direction p, and of s = A p. There are two copies of all
// frames: a step reads one and writes the other.
struct Vectors { r: Vector, w: Vector, p: Vector, s: Vector }
