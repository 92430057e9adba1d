// What a package's `bench` folder is written with.
export type { Rival, Row, Workload } from './row.js';
export { resize, SIZES, type Size } from './size.js';
