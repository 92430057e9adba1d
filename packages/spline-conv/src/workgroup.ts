/** Every kernel but the tiled products has workgroups of this size. The core's `splitsSource` needs just this one. */
export const WORKGROUP_SIZE = 256;

export const workgroupsFor = (threads: number): number => Math.ceil(threads / WORKGROUP_SIZE);
