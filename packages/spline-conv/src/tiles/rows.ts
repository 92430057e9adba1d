import readRowsSource from './read-rows.wgsl';
import vec4Source from './vec4.wgsl';
import writeRowsSource from './write-rows.wgsl';

/**
 * A row of a layer's tensor has either Min or Mout floats. Scratch that goes only from a product to a gather may be
 * padded: its rows keep each group of four columns as one vector, whatever Mout is.
 */
export type RowKind = 'ins' | 'outs' | 'scratch';

const TOKENS = {
  ins: { LENGTH: 'params.ins', WIDTH: 'IN_WIDTH', ELEMENT: 'Ins', COLUMNS: 'fourFrom(4 * columnVec)' },
  outs: {
    LENGTH: 'params.outs',
    WIDTH: 'OUT_WIDTH',
    ELEMENT: 'Outs',
    COLUMNS: 'columnsOf(columnVec, params.outs, OUT_WIDTH)',
  },
  scratch: {
    LENGTH: '((params.outs + SCRATCH_WIDTH - 1) / SCRATCH_WIDTH * SCRATCH_WIDTH)',
    WIDTH: 'SCRATCH_WIDTH',
    ELEMENT: 'Scratch',
    COLUMNS: 'columnsOf(columnVec, params.outs, SCRATCH_WIDTH)',
  },
};

/**
 * WGSL has no generics, and not every implementation can pass a pointer to a buffer, so each buffer gets its own copy
 * of the functions.
 */
function instantiate(source: string, tokens: Record<string, string>): string {
  return source.replace(/BUFFER|LENGTH|WIDTH|ELEMENT|COLUMNS/g, (token) => tokens[token]);
}

/** Gives the WGSL that reads these buffers four columns at a time and, given a kind of row, writes `out`. */
export function rowSources(reads: Record<string, RowKind>, writes?: RowKind): string[] {
  return [
    vec4Source,
    ...Object.entries(reads).map(([BUFFER, kind]) =>
      instantiate(readRowsSource, { ...TOKENS[kind], BUFFER }),
    ),
    ...(writes ? [instantiate(writeRowsSource, TOKENS[writes])] : []),
  ];
}

export const vec4Count = (length: number): number => Math.ceil(length / 4);

/** This many floats of such a row are loaded at once. */
export const widthOf = (length: number): number => (length % 4 === 0 ? 4 : 1);

/** The shaders index into an element, which a bare f32 does not allow. */
export const elementOf = (length: number): string => (length % 4 === 0 ? 'vec4f' : 'array<f32, 1>');
