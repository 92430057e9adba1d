export const AGGREGATIONS = ['mean', 'add', 'max'] as const;

/** This says how a node pools the messages of its incoming edges. Without any, it gets 0. */
export type Aggregation = (typeof AGGREGATIONS)[number];
