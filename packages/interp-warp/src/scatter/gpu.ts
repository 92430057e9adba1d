import type { FloatType, StorageType, Tensor } from '@ops/core';
import type { Call, Defines, Kernel } from '@ops/core/kernel';
import fixedPointSource from '../fixed-point.wgsl';
import { TILE_PARAMS, type Tiling, tiling } from '../tiles.js';
import tilesSource from '../tiles.wgsl';
import crowdedSource from './crowded.wgsl';
import finishSource from './finish.wgsl';
import ownedSource from './owned.wgsl';
import routesSource from './routes.wgsl';
import stencilSource from './stencil.wgsl';
import sumsSource from './sums.wgsl';
import surveySource from './survey.wgsl';

const buffersWith = (leftovers: 'read' | 'write'): Kernel['buffers'] => ({
  flow: 'read',
  filter: 'read',
  routes: 'read',
  leftovers,
  gradOut: 'read',
  longSums: 'write',
  gradImage: 'write',
});

/** The kernels of one operator's backward. */
export type BackwardKernels = Readonly<Record<'survey' | 'owned' | 'crowded' | 'finish', Kernel>>;

/** From an operator's WGSL for `stencilOf`, and for the kernel that finds its other gradients and surveys. */
export function backwardKernels(operatorStencil: string, operatorBackward: string): BackwardKernels {
  const common = [operatorStencil, stencilSource, routesSource, tilesSource];
  const summing = (name: string, source: string, leftovers: 'read' | 'write'): Kernel => ({
    name,
    source: [source, sumsSource, fixedPointSource, ...common],
    params: TILE_PARAMS,
    buffers: buffersWith(leftovers),
  });
  return {
    survey: {
      name: 'gradients-and-survey',
      source: [operatorBackward, surveySource, ...common],
      params: TILE_PARAMS,
      buffers: {
        flow: 'read',
        filter: 'read',
        routes: 'write',
        leftovers: 'write',
        image: 'read',
        gradOut: 'read',
        gradFlow: 'write',
        gradFilter: 'write',
      },
    },
    owned: summing('scatter-owned', ownedSource, 'write'),
    crowded: summing('scatter-crowded', crowdedSource, 'read'),
    finish: summing('scatter-finish', finishSource, 'read'),
  };
}

export interface Backward {
  kernels: BackwardKernels;
  defines: Defines;
  inputs: {
    image: Tensor<StorageType>;
    gradOut: Tensor<StorageType>;
    flow: Tensor<FloatType>;
    filter?: Tensor<FloatType>;
  };
}

type Gradients = Partial<Record<'gradImage' | 'gradFlow' | 'gradFilter', Tensor>>;

const OWNER_ROWS = 4;
/** Of owned.wgsl's `sums`, with a little room for its other variables. */
const OWNER_BYTES_PER_CHANNEL = 4 * 34 * 34 + 16;
const MOST_SLICE_CHANNELS = 4;
/** Most flows crowd nowhere, so the kernels for crowds get a small grid that can leave quickly. */
const CROWD_WORKGROUPS = 1024;

export function backwardGpu(call: Call, backward: Backward, want: ReadonlySet<keyof Gradients>): Gradients {
  const { kernels, defines, inputs } = backward;
  const { image, flow, filter } = inputs;
  const differentiated = { gradImage: image, gradFlow: flow, gradFilter: filter as Tensor };
  const grads: Gradients = {};
  for (const name of want) grads[name] = call.empty(differentiated[name].shape, differentiated[name].dtype);

  const survey = tiling(image, 1);
  const owners = ownerTiling(call, image);
  const { batch, channels, tilesX, tilesY } = owners.params;
  const scatters = Boolean(grads.gradImage?.size);
  const tables = scatters && {
    routes: call.zeros([4 * batch * tilesX * tilesY + (batch + survey.workgroups) * channels], 'int32'),
    leftovers: call.empty([1 + owners.workgroups], 'int32'),
  };
  const buffers = { ...inputs, ...grads, ...tables };
  call.dispatch(kernels.survey, {
    ...survey,
    buffers,
    defines: {
      ...survey.defines,
      ...defines,
      PEAK_SLOTS: channels <= 4 ? 4 : 256,
      WANT_IMAGE: scatters,
      WANT_FLOW: want.has('gradFlow'),
      WANT_FILTER: want.has('gradFilter'),
    },
  });
  if (scatters) scatter(call, kernels, owners, buffers, defines);
  return grads;
}

/** As many channels to a slice as workgroup memory holds, and as one binding of long sums does. */
function ownerTiling(call: Call, image: Tensor): Tiling {
  const [, , height, width] = image.shape;
  const fitting = Math.min(
    call.workgroupBytes / OWNER_BYTES_PER_CHANNEL,
    call.maxBytes / (8 * height * width),
  );
  return tiling(image, OWNER_ROWS, Math.min(MOST_SLICE_CHANNELS, Math.floor(fitting)));
}

function scatter(
  call: Call,
  kernels: BackwardKernels,
  owners: Tiling,
  tensors: Record<string, Tensor>,
  given: Defines,
): void {
  const { height, width, tilesX, tilesY, sliceChannels, units: allUnits } = owners.params;
  const unitSums = 2 * sliceChannels * height * width;
  const groupUnits = Math.min(allUnits, Math.floor(call.maxBytes / (4 * unitSums)));
  const buffers = { ...tensors, longSums: call.empty([groupUnits, unitSums], 'int32') };
  const defines = { ...owners.defines, ...given, SLICE: sliceChannels };

  for (let firstUnit = 0; firstUnit < allUnits; firstUnit += groupUnits) {
    const params = { ...owners.params, firstUnit, units: Math.min(groupUnits, allUnits - firstUnit) };
    const tasks = params.units * tilesX * tilesY;
    call.dispatch(kernels.owned, { workgroups: tasks, buffers, params, defines });
    const forCrowds = { workgroups: Math.min(tasks, CROWD_WORKGROUPS), buffers, params, defines };
    call.dispatch(kernels.crowded, forCrowds);
    call.dispatch(kernels.finish, forCrowds);
  }
}
