import quadsSource from './quads.wgsl';
import readRowsSource from './read-rows.wgsl';
import writeRowsSource from './write-rows.wgsl';

/**
 * A row of a layer's tensor has either Min or Mout floats. Scratch that only passes from a product to a gather may be
 * packed: its rows hold the quads of Mout as they are, and so are whole vectors whatever Mout is.
 */
export type Side = 'ins' | 'outs' | 'passed';

const TOKENS = {
  ins: { LENGTH: 'params.ins', WIDTH: 'IN_WIDTH', ELEMENT: 'Ins', COLUMNS: 'four(4 * quad)' },
  outs: {
    LENGTH: 'params.outs',
    WIDTH: 'OUT_WIDTH',
    ELEMENT: 'Outs',
    COLUMNS: 'columnsOf(quad, params.outs, OUT_WIDTH)',
  },
  passed: {
    LENGTH: '((params.outs + PASSED_WIDTH - 1) / PASSED_WIDTH * PASSED_WIDTH)',
    WIDTH: 'PASSED_WIDTH',
    ELEMENT: 'Passed',
    COLUMNS: 'columnsOf(quad, params.outs, PASSED_WIDTH)',
  },
};

/** WGSL has no generics, nor everywhere pointers to buffers, so each buffer gets its own copy of the functions. */
function instantiate(source: string, tokens: Record<string, string>): string {
  return source.replace(/BUFFER|LENGTH|WIDTH|ELEMENT|COLUMNS/g, (token) => tokens[token]);
}

/** The functions that read these buffers by quads and, given a side, write `out`. */
export function rowSources(reads: Record<string, Side>, writes?: Side): string[] {
  return [
    quadsSource,
    ...Object.entries(reads).map(([BUFFER, side]) =>
      instantiate(readRowsSource, { ...TOKENS[side], BUFFER }),
    ),
    ...(writes ? [instantiate(writeRowsSource, TOKENS[writes])] : []),
  ];
}

export const quadsOf = (length: number): number => Math.ceil(length / 4);

/** How many floats of such a row are loaded at once. */
export const widthOf = (length: number): number => (length % 4 === 0 ? 4 : 1);

/** A vector is taken apart by index, which a bare f32 does not allow. */
export const elementOf = (length: number): string => (length % 4 === 0 ? 'vec4f' : 'array<f32, 1>');
