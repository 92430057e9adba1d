/**
 * The upper triangle of a symmetric matrix of 6 × 6 blocks, in block CSR form. Empty rows are left out, so rows and
 * columns are both numbered by their position in `frames`. Each row starts with its diagonal block, which is whole.
 */
export interface UpperBlocks {
  /** [rows]: each row's free frame less `t0`, ascending. */
  frames: Int32Array;
  /** [rows + 1] */
  rowStarts: Int32Array;
  /** [blocks]: ascending within a row. */
  columns: Int32Array;
  /** [blocks, 6, 6] */
  values: Float64Array;
}

/** The first position from `begin` up to `end` whose entry is at least `wanted`. */
export function lowerBound(sorted: Int32Array, wanted: number, begin = 0, end = sorted.length): number {
  while (begin < end) {
    const middle = (begin + end) >>> 1;
    if (sorted[middle] < wanted) begin = middle + 1;
    else end = middle;
  }
  return begin;
}

/** Where a block of the pattern begins in `values`. */
export const blockOffset = ({ rowStarts, columns }: UpperBlocks, row: number, column: number): number =>
  36 * lowerBound(columns, column, rowStarts[row], rowStarts[row + 1]);

/** Visits the blocks of both triangles, exactly symmetric. The blocks of any one row come by ascending column. */
export function eachBlock(
  { frames, rowStarts, columns, values }: UpperBlocks,
  visit: (row: number, column: number, block: Float64Array) => void,
): void {
  const [upper, lower] = [new Float64Array(36), new Float64Array(36)];
  for (let row = 0; row < frames.length; row++) {
    for (let block = rowStarts[row]; block < rowStarts[row + 1]; block++) {
      const column = columns[block];
      for (let r = 0; r < 6; r++) {
        for (let c = 0; c < 6; c++) {
          upper[6 * r + c] = values[36 * block + (row === column && r > c ? 6 * c + r : 6 * r + c)];
          lower[6 * c + r] = upper[6 * r + c];
        }
      }
      visit(row, column, upper);
      if (row !== column) visit(column, row, lower);
    }
  }
}

/** Writes the blocks into a square matrix of zeros. */
export function writeDense(blocks: UpperBlocks, dense: Float32Array | Float64Array): void {
  const side = Math.sqrt(dense.length);
  eachBlock(blocks, (row, column, block) => {
    const offset = 6 * (blocks.frames[row] * side + blocks.frames[column]);
    for (let r = 0; r < 6; r++) {
      for (let c = 0; c < 6; c++) dense[offset + r * side + c] = block[6 * r + c];
    }
  });
}
