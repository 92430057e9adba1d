/** About what a large GPU runs at once. */
const BUSY_THREADS = 2 ** 18;

/** How many threads of splits.wgsl share each of so many results, of about `terms` terms each. */
export function splitsOf(items: number, terms: number, most: number): number {
  const useful = Math.min(BUSY_THREADS / items, terms, most);
  // Powers of four, so that few variants are compiled.
  return useful >= 64 ? 64 : useful >= 16 ? 16 : useful >= 4 ? 4 : 1;
}
