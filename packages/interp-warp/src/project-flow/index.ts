import type { FloatType, Tensor } from '@ops/core';
import { type Call, operate, type Signature } from '@ops/core/kernel';
import { wantedGradients } from '../gradients.js';
import { projectFlowBackwardCpu, projectFlowCpu } from './cpu.js';
import { projectFlowBackwardGpu, projectFlowGpu } from './gpu.js';
import type { Project, ProjectFlowGradients, ProjectFlowInputs, ProjectFlowOptions } from './types.js';

const FORWARD: Signature = { name: 'projectFlow', inputs: ['flow', 'depth'], options: ['fillHoles'] };
const BACKWARD: Signature = {
  name: 'projectFlowBackward',
  inputs: ['gradOut', 'flow', 'depth'],
  options: ['fillHoles', 'want'],
};

function check<D extends FloatType>(call: Call<ProjectFlowInputs<D>>): ProjectFlowInputs<D> {
  return {
    flow: call.inputs.float('flow', ['B', 2, 'H', 'W']),
    depth: call.inputs.has('depth') ? call.inputs.float('depth', ['B', 1, 'H', 'W']) : undefined,
  };
}

export function projectChecked<D extends FloatType>(
  call: Call,
  args: Project<D>,
  fillHoles: boolean,
): Tensor<D> {
  const out = call.empty(args.flow.shape, args.flow.dtype);
  (call.device.backend === 'cpu' ? projectFlowCpu : projectFlowGpu)(call, args, fillHoles, out);
  return out;
}

/** Carries each vector to the four pixels round where it lands, reversed, and takes their weighted mean there. */
export function projectFlow<D extends FloatType>(
  inputs: ProjectFlowInputs<D>,
  options?: ProjectFlowOptions,
): Tensor<D> {
  return operate(FORWARD, inputs, options, (call) =>
    projectChecked(call, check(call), call.options.flag('fillHoles', false)),
  );
}

interface BackwardOptions<Wanted> {
  fillHoles?: false;
  want?: readonly Wanted[];
}

/** The gradients of sum(gradOut · projectFlow(flow, depth)), with holes left unfilled. */
export function projectFlowBackward<
  D extends FloatType,
  Wanted extends keyof ProjectFlowGradients = keyof ProjectFlowGradients,
>(
  inputs: Required<ProjectFlowInputs<D>> & { gradOut: Tensor<D> },
  options?: BackwardOptions<Wanted>,
): Pick<ProjectFlowGradients<D>, Wanted>;
export function projectFlowBackward<D extends FloatType, Wanted extends 'gradFlow' = 'gradFlow'>(
  inputs: ProjectFlowInputs<D> & { gradOut: Tensor<D> },
  options?: BackwardOptions<Wanted>,
): Pick<ProjectFlowGradients<D>, Wanted>;
export function projectFlowBackward(
  inputs: ProjectFlowInputs & { gradOut: Tensor<FloatType> },
  options?: BackwardOptions<keyof ProjectFlowGradients>,
): Partial<ProjectFlowGradients> {
  return operate(BACKWARD, inputs, options, (call) => {
    const args = check<FloatType>(call);
    const gradOut = call.inputs.float('gradOut', ['B', 2, 'H', 'W']);
    if (call.options.flag('fillHoles', false))
      call.options.refuse('fillHoles', 'false, since filling has no gradient');
    const grads = wantedGradients(call, {
      gradFlow: args.flow,
      ...(args.depth && { gradDepth: args.depth }),
    });
    (call.device.backend === 'cpu' ? projectFlowBackwardCpu : projectFlowBackwardGpu)(
      call,
      args,
      gradOut,
      grads,
    );
    return grads;
  });
}
