/** The workgroup size of the kernels that give each item a thread of its own. */
export const THREADS = 256;

export const workgroupsFor = (items: number, threads = THREADS): number => Math.ceil(items / threads);
