import productSource from './product.wgsl';
import readRowsSource from './read-rows.wgsl';
import storeSource from './store.wgsl';
import writeRowsSource from './write-rows.wgsl';

/** A row of a layer's tensor has either Min or Mout floats. */
type Side = 'ins' | 'outs';

const TOKENS = {
  ins: { LENGTH: 'params.ins', WIDTH: 'IN_WIDTH', ELEMENT: 'Ins' },
  outs: { LENGTH: 'params.outs', WIDTH: 'OUT_WIDTH', ELEMENT: 'Outs' },
};

/** WGSL has no generics, nor everywhere pointers to buffers, so each buffer gets its own copy of the functions. */
function instantiate(source: string, tokens: Record<string, string>): string {
  return source.replace(/BUFFER|LENGTH|WIDTH|ELEMENT/g, (token) => tokens[token]);
}

/** The sources of a tiled product that reads these buffers by quads and, given a side, stores its tile to `out`. */
export function productSources(reads: Record<string, Side>, writes?: Side): string[] {
  const readers = Object.entries(reads).map(([BUFFER, side]) =>
    instantiate(readRowsSource, { ...TOKENS[side], BUFFER }),
  );
  return [
    productSource,
    ...readers,
    ...(writes ? [storeSource, instantiate(writeRowsSource, TOKENS[writes])] : []),
  ];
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
  { columns: 16, rows: 64, rowQuads: 1, columnQuads: 1 },
  { columns: 32, rows: 128, rowQuads: 2, columnQuads: 1 },
  { columns: 64, rows: 128, rowQuads: 2, columnQuads: 2 },
];

export const quadsOf = (length: number): number => Math.ceil(length / 4);

/** For a product of this size, in a layer with these channels. */
export function tilingFor(rows: number, columns: number, ins: number, outs: number): Tiling {
  const shape = SHAPES.find((candidate) => columns <= candidate.columns) ?? SHAPES[SHAPES.length - 1];
  // A vector is taken apart by index, which a bare f32 does not allow.
  const elementOf = (length: number): string => (length % 4 === 0 ? 'vec4f' : 'array<f32, 1>');
  return {
    TILE_ROWS: Math.min(shape.rows, rows <= 32 ? 32 : rows <= 64 ? 64 : 128),
    TILE_COLUMNS: shape.columns,
    ROW_QUADS: shape.rowQuads,
    COLUMN_QUADS: shape.columnQuads,
    IN_WIDTH: ins % 4 === 0 ? 4 : 1,
    OUT_WIDTH: outs % 4 === 0 ? 4 : 1,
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

/** Into how many pieces to cut the sums of so many tiles, to keep the GPU busy. There is a thread for each row. */
export function splitsFor({ TILE_ROWS, ROW_QUADS }: Tiling, tiles: number): number {
  return Math.max(
    1,
    Math.floor(BUSY_THREADS[ROW_QUADS === 1 ? 'fewSums' : 'manySums'] / (tiles * TILE_ROWS)),
  );
}
