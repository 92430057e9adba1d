// The kernels that write the shared cells' wide sums see them as atomics. They hold the sums of -d u, -d v and d.

var<storage, read_write> sumU: array<array<atomic<i32>, 2>>; // (low, high)
var<storage, read_write> sumV: array<array<atomic<i32>, 2>>;
var<storage, read_write> sumWeight: array<array<atomic<i32>, 2>>;
