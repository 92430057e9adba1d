/** The threads in a workgroup of every kernel but the tiled products. The core's `splitsSource` needs this many. */
export const WORKGROUP_SIZE = 256;

export const workgroupsFor = (threads: number): number => Math.ceil(threads / WORKGROUP_SIZE);
