// The gradient of an image is a scatter, and must have the same bits on every run. A survey finds the sources of
// each owner, a square of gradImage; owned.wgsl sums them in integers; leftovers.wgsl takes what it leaves.
import type { FloatType, StorageType, Tensor } from '@ops/core';
import type { Call, Kernel } from '@ops/core/kernel';
import { type Tiling, tiling } from '../tiles.js';
import type { BackwardKernels } from './kernels.js';

export interface Backward {
  kernels: BackwardKernels;
  /** The define BOUNDARY, for an operator that has one. */
  boundary?: number;
  /** The pixels that a thread of the survey takes. */
  surveyRows: number;
  /** Whether to try gather.wgsl first, which suits few taps and many channels. */
  gathers: boolean;
  image: Tensor<StorageType>;
  gradOut: Tensor<StorageType>;
  flow: Tensor<FloatType>;
  filter?: Tensor<FloatType>;
}

type Gradients = Partial<Record<'gradImage' | 'gradFlow' | 'gradFilter', Tensor>>;

const OWNER_ROWS = 4;
/** As in gather.wgsl. */
const STRIPS = 4;
/** Of owned.wgsl's `sums`, with a little room for its other variables. */
const OWNER_BYTES_PER_CHANNEL = 4 * 34 * 34 + 16;
const MOST_SLICE_CHANNELS = 4;
/** A kernel that usually has nothing to do gets a small grid, which can leave quickly. */
const FALLBACK_WORKGROUPS = 1024;
/** Up to here, the table of routes can be larger than both the flow and a float16 image, and so may not fit. */
const MOST_TINY_PIXELS = 5;

// A call is about 100 µs at 1080p, where merging objects by spreading would show. So they are written out.
export function backwardGpu(call: Call, backward: Backward, grads: Gradients): void {
  const { kernels, boundary: BOUNDARY = 0, surveyRows: SURVEY_ROWS, image, gradOut, flow, filter } = backward;
  const { gradImage, gradFlow, gradFilter } = grads;

  const survey = tiling(image, { rows: SURVEY_ROWS });
  const owners = ownerTiling(call, image);
  const { batch, channels, height, width, tilesX, tilesY } = owners.params;
  const wantsImage = gradImage !== undefined && gradImage.size > 0;
  const scatters = wantsImage && height * width > MOST_TINY_PIXELS;
  if (wantsImage && !scatters) {
    call.dispatch(kernels.tiny, {
      workgroups: Math.ceil(gradImage.size / 256),
      buffers: { flow, filter, gradOut, gradImage },
      params: survey.params,
      defines: { BOUNDARY, ...survey.defines, ROWS: 1 },
    });
  }
  if (!scatters && !gradFlow && !gradFilter) return;

  const routeCount = 4 * batch * tilesX * tilesY + (batch + survey.workgroups) * channels;
  const routes = scatters ? call.zeros([routeCount], 'int32') : undefined;
  const leftovers = scatters ? call.empty([1 + owners.workgroups], 'int32') : undefined;
  call.dispatch(kernels.survey, {
    workgroups: survey.workgroups,
    buffers: { flow, filter, routes, leftovers, image, gradOut, gradFlow, gradFilter },
    params: survey.params,
    defines: {
      BOUNDARY,
      SURVEY_ROWS,
      ...survey.defines,
      WANT_IMAGE: scatters,
      WANT_FLOW: gradFlow !== undefined,
      WANT_FILTER: gradFilter !== undefined,
    },
  });
  if (scatters) scatter(call, backward, owners, { routes, leftovers, gradImage });
}

/** As many channels to a slice as workgroup memory holds, and as one binding of long sums does. */
function ownerTiling(call: Call, image: Tensor): Tiling {
  const [, , height, width] = image.shape;
  const fitting = Math.min(
    call.workgroupBytes / OWNER_BYTES_PER_CHANNEL,
    call.maxBytes / (8 * height * width),
  );
  return tiling(image, {
    rows: OWNER_ROWS,
    mostChannels: Math.min(MOST_SLICE_CHANNELS, Math.floor(fitting)),
  });
}

function scatter(
  call: Call,
  { kernels, boundary: BOUNDARY = 0, surveyRows: SURVEY_ROWS, gathers, gradOut, flow, filter }: Backward,
  { params, defines: { COLUMNS, ROWS, Stored } }: Tiling,
  { routes, leftovers, gradImage }: Record<'routes' | 'leftovers' | 'gradImage', Tensor | undefined>,
): void {
  const { batch, height, width, tilesX, tilesY, sliceChannels, units: allUnits } = params;
  const unitSums = 2 * sliceChannels * height * width;
  const groupUnits = Math.min(allUnits, Math.floor(call.maxBytes / (4 * unitSums)));
  const longSums = call.empty([groupUnits, unitSums], 'int32');
  const declined = gathers ? call.zeros([1 + batch * tilesX * tilesY], 'int32') : undefined;
  const buffers = { flow, filter, routes, leftovers, gradOut, longSums, gradImage, declined };
  const defines = { BOUNDARY, SURVEY_ROWS, COLUMNS, ROWS, Stored, SLICE: sliceChannels, GATHERED: gathers };
  const run = (kernel: Kernel, workgroups: number): void =>
    call.dispatch(kernel, { workgroups, buffers, params, defines });

  if (declined) run(kernels.gather, STRIPS * batch * tilesX * tilesY);
  for (; params.firstUnit < allUnits; params.firstUnit += groupUnits) {
    params.units = Math.min(groupUnits, allUnits - params.firstUnit);
    const tasks = params.units * tilesX * tilesY;
    const few = Math.min(tasks, FALLBACK_WORKGROUPS);
    run(kernels.owned, gathers ? few : tasks);
    for (params.finishes = 0; params.finishes <= 1; params.finishes++) run(kernels.leftovers, few);
  }
}
