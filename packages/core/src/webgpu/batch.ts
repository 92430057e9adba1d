import type { Origin } from '../backend.js';
import type { Pipeline } from './shader/index.js';

const MAX_GROUPS_PER_ROW = 65_535;

export interface Dispatch {
  pipeline: Pipeline;
  bindGroup: GPUBindGroup;
  offsets: number[];
  workgroups: number;
  /** A timed dispatch gets a pass of its own, since only passes carry timestamps. */
  timing: GPUComputePassTimestampWrites | undefined;
}

/** A dispatch, or a command outside any pass. */
export type Command = Dispatch | ((encoder: GPUCommandEncoder) => void);

/** The commands of one submit. They are encoded only then, since their pipelines may not exist before. */
export class Batch implements Origin {
  readonly commands: Command[] = [];
  /** The work that recorded the commands. */
  readonly members = new Set<Origin>();
  readonly afterSubmit: (() => void)[] = [];
  /** The pipelines that were not yet compiled when they were recorded. */
  readonly newPipelines = new Set<Pipeline>();
  dispatches = 0;
  /** An estimate of its time on the GPU, in bytes moved. */
  cost = 0;
  /** Someone outside can see what it does, to a buffer that they hold or a canvas, so it must not be held back. */
  observed = false;
  /** It holds the work of calls that have returned outside a scope, which a later call's failure must not void. */
  deferred = false;
  submitted = false;

  get name(): string {
    return [...new Set(Array.from(this.members, ({ name }) => name))].join(', ');
  }

  encode(encoder: GPUCommandEncoder): GPUCommandBuffer {
    let pass: GPUComputePassEncoder | undefined;
    let current: Pipeline | undefined;
    for (const command of this.commands.splice(0)) {
      if (typeof command === 'function' || command.timing) {
        pass?.end();
        [pass, current] = [undefined, undefined];
      }
      if (typeof command === 'function') {
        command(encoder);
        continue;
      }
      const { pipeline, bindGroup, offsets, workgroups, timing } = command;
      pass ??= encoder.beginComputePass(timing && { timestampWrites: timing });
      if (pipeline !== current) pass.setPipeline(pipeline.compiled as GPUComputePipeline);
      current = pipeline;
      pass.setBindGroup(0, bindGroup, offsets);
      const rows = Math.ceil(workgroups / MAX_GROUPS_PER_ROW);
      pass.dispatchWorkgroups(Math.ceil(workgroups / rows), rows);
    }
    pass?.end();
    return encoder.finish();
  }
}
