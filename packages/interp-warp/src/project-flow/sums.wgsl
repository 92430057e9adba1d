// The wide sums of the shared cells, as the kernels that write them see them.

@group(0) @binding(4) var<storage, read_write> sumU: array<array<atomic<i32>, 2>>; // (low, high)
@group(0) @binding(5) var<storage, read_write> sumV: array<array<atomic<i32>, 2>>;
@group(0) @binding(6) var<storage, read_write> sumWeight: array<array<atomic<i32>, 2>>;
