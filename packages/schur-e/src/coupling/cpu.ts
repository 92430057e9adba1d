import type { Call } from '@ops/core/kernel';
import type { Source } from '../matrix/cpu.js';

/** A symmetric matrix as the 6 × 6 blocks of its upper triangle, by rows. Those on the diagonal are whole. */
export interface UpperBlocks {
  /** By ascending row of blocks, and then column: where that block begins in `values`. Empty rows are left out. */
  rows: Map<number, Map<number, number>>;
  values: Float64Array;
}

const ascending = (values: Iterable<number>): number[] => [...values].sort((a, b) => a - b);

/** Zeros for each pair of rows that share a source, and for each of the first `diagonalRows` with itself. */
export function coupledBlocks(call: Call, sources: Source[], diagonalRows: number): UpperBlocks {
  // The targets of one source all meet. If those blocks alone are too many, listing them would take minutes.
  const widest = sources.reduce((most, { targets }) => Math.max(most, targets.length), 0);
  call.fits([widest * widest, 6, 6], 'float32');

  const coupled = new Map(Array.from({ length: diagonalRows }, (_, row) => [row, new Set([row])]));
  for (const { targets } of sources) {
    targets.forEach(({ row }, first) => {
      const columns = coupled.get(row) ?? new Set();
      coupled.set(row, columns);
      for (const other of targets.slice(first)) columns.add(other.row);
    });
  }
  let count = 0;
  const cornersOf = (row: number): Map<number, number> =>
    new Map(ascending(coupled.get(row) as Set<number>).map((column) => [column, 36 * count++]));
  const rows = new Map(ascending(coupled.keys()).map((row) => [row, cornersOf(row)]));
  return { rows, values: new Float64Array(36 * count) };
}

/** Visits the blocks of both triangles, so that each row's come by ascending column. They are exactly symmetric. */
export function eachBlock(
  { rows, values }: UpperBlocks,
  visit: (row: number, column: number, block: Float64Array) => void,
): void {
  const [upper, lower] = [new Float64Array(36), new Float64Array(36)];
  rows.forEach((columns, row) => {
    for (const [column, at] of columns) {
      for (let r = 0; r < 6; r++) {
        for (let c = 0; c < 6; c++) {
          upper[6 * r + c] = values[at + (row === column && r > c ? 6 * c + r : 6 * r + c)];
          lower[6 * c + r] = upper[6 * r + c];
        }
      }
      visit(row, column, upper);
      if (row !== column) visit(column, row, lower);
    }
  });
}

/** Writes the blocks into a square matrix of zeros. */
export function writeDense(blocks: UpperBlocks, dense: Float32Array | Float64Array): void {
  const side = Math.sqrt(dense.length);
  eachBlock(blocks, (row, column, block) => {
    for (let r = 0; r < 6; r++) {
      for (let c = 0; c < 6; c++) dense[(6 * row + r) * side + 6 * column + c] = block[6 * r + c];
    }
  });
}
