import productSource from './product.wgsl';
import { elementOf, rowSources, type Side, widthOf } from './rows.js';
import storeSource from './store.wgsl';

/** The sources of a tiled product that reads these buffers by quads and, given a side, stores its tile to `out`. */
export function productSources(reads: Record<string, Side>, writes?: Side): string[] {
  return [productSource, ...rowSources(reads, writes), ...(writes ? [storeSource] : [])];
}

/** The defines of product.wgsl and of the row functions. */
export type Tiling = {
  TILE_ROWS: number;
  TILE_COLUMNS: number;
  ROW_QUADS: number;
  COLUMN_QUADS: number;
  IN_WIDTH: number;
  OUT_WIDTH: number;
  Ins: string;
  Outs: string;
};

const SHAPES = [
  { columns: 16, threads: 64, rowQuads: 1, columnQuads: 1 },
  { columns: 32, threads: 128, rowQuads: 2, columnQuads: 1 },
  { columns: 64, threads: 128, rowQuads: 2, columnQuads: 2 },
];
/** A shape takes up to so many times its columns, in fewer rows, rather than leave most of a wider tile empty. */
const MOST_WIDENING = 1.5;

/** For a product of this size, in a layer with these channels. A `thin` one gets more threads, with fewer sums each. */
export function tilingFor(rows: number, columns: number, ins: number, outs: number, thin = false): Tiling {
  const fitting = SHAPES.find((candidate) => columns <= MOST_WIDENING * candidate.columns);
  const shape = fitting ?? SHAPES[SHAPES.length - 1];
  const columnQuads = thin ? 1 : shape.columnQuads;
  const columnThreads = Math.ceil(Math.max(shape.columns, fitting ? columns : 0) / (4 * columnQuads));
  const rowsOf = (threads: number): number => 4 * shape.rowQuads * Math.floor(threads / columnThreads);
  return {
    TILE_ROWS: rowsOf([32, 64].find((threads) => rows <= rowsOf(threads)) ?? shape.threads),
    TILE_COLUMNS: 4 * columnQuads * columnThreads,
    ROW_QUADS: shape.rowQuads,
    COLUMN_QUADS: columnQuads,
    IN_WIDTH: widthOf(ins),
    OUT_WIDTH: widthOf(outs),
    Ins: elementOf(ins),
    Outs: elementOf(outs),
  };
}

export function tileCount({ TILE_ROWS, TILE_COLUMNS }: Tiling, rows: number, columns: number): number {
  return Math.ceil(rows / TILE_ROWS) * Math.ceil(columns / TILE_COLUMNS);
}

/** As in product.wgsl. */
export const DEPTH = 16;
/** About what fills a large GPU with its kernels. Threads that hold few sums leave registers for more. */
const BUSY_THREADS = { fewSums: 67_000, manySums: 50_000 };

/** Into how many spans to cut the sums of so many tiles, to keep the GPU busy. */
export function spansFor(
  { TILE_ROWS, TILE_COLUMNS, ROW_QUADS, COLUMN_QUADS }: Tiling,
  tiles: number,
): number {
  const threads = (TILE_ROWS * TILE_COLUMNS) / (16 * ROW_QUADS * COLUMN_QUADS);
  return Math.max(1, Math.floor(BUSY_THREADS[ROW_QUADS === 1 ? 'fewSums' : 'manySums'] / (tiles * threads)));
}
