import source from './splits.wgsl';

/** WGSL that shares each result of a 256-thread workgroup among `SPLITS` threads: `itemOf`, `splitOf` and `overSplits`. */
export const splitsSource: string = source;

/** About twice what a large GPU runs at once. */
const ENOUGH_THREADS = 2 ** 19;

/** How many threads should share each of so many results, of about `terms` terms each. */
export function splitsOf(items: number, terms: number, most: number): number {
  const useful = Math.min(ENOUGH_THREADS / items, terms, most);
  return useful >= 4 ? 4 ** Math.floor(Math.log2(useful) / 2) : 1;
}
