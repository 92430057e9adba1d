// What the page and its worker say to each other.

export type JobName = 'frames' | 'lidar' | 'graph' | 'lattice' | 'trajectory';

/** What inputs are sized for. A software adapter is far slower than even the CPU backend. */
export type Tier = 'gpu' | 'cpu' | 'software';

export interface Machine {
  tier: Tier;
  description: string;
}

export interface JobRequest {
  job: JobName;
  /** While it stays the same, the worker keeps the input that it has loaded. */
  revision: number;
  /** In the order of the panel's slots. Without any, the input is generated. */
  files: File[];
  /** The values of the panel's controls, by name. */
  settings: object;
}

/** A job's state so far. Without `facts`, those before stay, and so does their timing. */
export interface Report<Picture = unknown> {
  picture?: Picture;
  facts?: Record<string, string>;
  timing?: string;
  /** Of the input and of this run, so far. */
  warnings?: string[];
}

export type Backend = 'fastest' | 'webgpu' | 'cpu';

export type ToWorker = { kind: 'open'; backend: Backend } | ({ kind: 'run' } & JobRequest);

export type FromWorker =
  | { kind: 'opened'; machine: Machine }
  | { kind: 'report'; report: Report }
  | { kind: 'done'; tensors: number }
  | { kind: 'failed'; message: string };
