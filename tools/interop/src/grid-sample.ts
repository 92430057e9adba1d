// Times warp beside ONNX Runtime's GridSample, on that runtime's own device and on the same flow.
// A software adapter gets small sizes, unless the argument is --full.
import { time } from '@ops/bench/timing';
import { flowInputs, type WorkloadName } from '@ops/catalog/workloads';
import { createDevice, type Tensor } from '@ops/core';
import { warp } from '@ops/interp-warp';
import { type HostTensor, relativeError } from '@ops/testing';
import { loadOrt } from './onnx-in-node.js';
import { onnxModel } from './onnx-model.js';

const WORKLOADS: WorkloadName[] = ['rgb-1080p', 'rgb-4k', 'context-448x256', 'noise-1080p'];
/** A grid in float32 places a sample only to about 1e-4 of a pixel. */
const TOLERANCE = 1e-3;

const MODEL = onnxModel(
  ['image', 'grid'],
  ['out'],
  [{ opType: 'GridSample', input: ['image', 'grid'], output: ['out'] }],
);

/** Where each pixel samples, from -1 at the image's first edge to 1 at its last. */
function gridOf({ data, shape: [, , height, width] }: HostTensor): HostTensor {
  const grid = new Float32Array(data.length);
  for (let pixel = 0; pixel < height * width; pixel++) {
    grid[2 * pixel] = (2 * ((pixel % width) + data[pixel]) + 1) / width - 1;
    grid[2 * pixel + 1] = (2 * (Math.floor(pixel / width) + data[height * width + pixel]) + 1) / height - 1;
  }
  return { data: grid, shape: [1, height, width, 2] };
}

const ort = await loadOrt();
const session = await ort.InferenceSession.create(MODEL, { executionProviders: ['webgpu'] });
const device = await createDevice({ gpuDevice: await ort.env.webgpu.device });
const inSoftware = device.gpuDevice?.adapterInfo.isFallbackAdapter;
const size = inSoftware && !process.argv.includes('--full') ? 'small' : 'full';
console.log(`${device.description}; ONNX Runtime ${ort.env.versions.web}; ${size} sizes; ms`);
const lend = ({ buffer, shape }: Tensor): InstanceType<typeof ort.Tensor> =>
  ort.Tensor.fromGpuBuffer(buffer, { dataType: 'float32', dims: shape });

for (const workload of WORKLOADS) {
  const inputs = flowInputs(workload, size, ['image']);
  const [image, flow, grid] = [inputs.image, inputs.flow, gridOf(inputs.flow)].map(({ data, shape }) =>
    device.tensor(data, shape, 'float32'),
  );
  const out = device.zeros(image.shape);
  const [feeds, fetches] = [{ image: lend(image), grid: lend(grid) }, { out: lend(out) }];
  const ours = (): Tensor<'float32'> => warp({ image, flow }, { boundary: 'zeros' });

  // Both are awaited, and so submit once a call.
  const theirMs = (await time(device, () => session.run(feeds, fetches).then(() => ({})))).ms;
  const ourMs = (await time(device, async () => ours())).ms;
  const warped = ours();
  const error = relativeError(await out.read(), await warped.read());
  if (!(error < TOLERANCE)) throw new Error(`${workload}: the two results differ by ${error}`);
  console.log(`${workload}: warp ${ourMs.toPrecision(3)}, GridSample ${theirMs.toPrecision(3)}`);
  for (const tensor of [image, flow, grid, out, warped]) tensor.dispose();
}
