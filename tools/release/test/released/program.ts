// A program written against the first release. Add to it, but change nothing: it stands for users' code.
import { createDevice, type Device, OpsError, type Tensor } from '@ops/core';
import { type Kernel, operate } from '@ops/core/kernel';
import { readSafetensors, writeSafetensors } from '@ops/core/safetensors';
import { engineeringConstants, homogenize } from '@ops/fe-conv';
import { readFlo, warpBackward, writeFlo } from '@ops/interp-warp';
import { planRois, roiawarePool3dSparse } from '@ops/roiaware-pool3d';
import { reproject } from '@ops/schur-e';
import { planGraph, splineConv } from '@ops/spline-conv';

// Its bindings are numbered by hand and matched by position, so the names in the record may differ from the WGSL's.
const scale = {
  name: 'scale',
  source: [
    `struct Params { n: u32, k: f32 }
    @group(0) @binding(0) var<uniform> params: Params;
    @group(0) @binding(1) var<storage, read> src: array<f32>;
    @group(0) @binding(2) var<storage, read_write> dst: array<f32>;
    @compute @workgroup_size(64) fn main(group: Group, @builtin(local_invocation_index) lane: u32) {
      let i = groupIndex(group) * 64 + lane;
      if (i < params.n) { dst[i] = params.k * src[i]; }
    }`,
  ],
  params: { count: 'u32', factor: 'f32' },
  buffers: { x: 'read', out: 'write' },
} as const satisfies Kernel;

function tripled(inputs: { x: Tensor<'float32'> }): Tensor<'float32'> {
  return operate({ name: 'tripled', inputs: ['x'], options: [] }, inputs, {}, (call) => {
    const x = call.inputs.float('x', ['N']);
    const out = call.empty(x.shape, x.dtype);
    call.dispatch(scale, { workgroups: 1, buffers: { x, out }, params: { count: x.size, factor: 3 } });
    return out;
  });
}

const rounded = (values: Iterable<number>): number[] => [...values].map((value) => Number(value.toFixed(3)));

async function operators(device: Device): Promise<object> {
  const { gradImage } = warpBackward(
    {
      image: device.zeros([1, 1, 1, 2]),
      flow: device.tensor([0.25, 0, 0, 0], [1, 2, 1, 2]),
      gradOut: device.tensor([4, 1], [1, 1, 1, 2]),
    },
    { boundary: 'border', want: ['gradImage'] },
  );

  const scene = {
    rois: device.tensor([0, 0, 0, 2, 2, 2, 0], [1, 7]),
    points: device.tensor([0, 0, 1, 0.5, 0, 1], [2, 3]),
  };
  const rois = planRois(scene, { convention: 'mmcv', outSize: 1 });
  const { pooled } = await roiawarePool3dSparse(
    { plan: rois, features: device.tensor([2, 6], [2, 1]) },
    { mode: 'avg' },
  );

  const edges = { edgeIndex: device.tensor([0, 1], [2, 1], 'int32'), pseudo: device.tensor([0.25], [1, 1]) };
  const plan = planGraph(edges, { kernelSize: 2, numNodes: 2 });
  const nodes = splineConv({
    plan,
    x: device.tensor([2, 0], [2, 1]),
    weight: device.tensor([4, 8], [2, 1, 1]),
  });

  const voxels = device.tensor([1], [1, 1, 1], 'int32');
  const { stiffness } = await homogenize({ voxels }, { youngsModulus: 7, poissonRatio: 0.25 });

  const zero = device.zeros([1], 'int32');
  const pixel = reproject({
    poses: device.tensor([0, 0, 0, 0, 0, 0, 1], [1, 7]),
    patches: device.tensor([30, 40, 1], [1, 3, 1, 1]),
    intrinsics: device.tensor([100, 100, 50, 50], [1, 4]),
    ii: zero,
    jj: zero,
    kk: zero,
  });

  const tensors = await Promise.all([gradImage, pooled, nodes, pixel].map((tensor) => tensor.read()));
  return [...tensors.map(rounded), rounded(engineeringConstants(stiffness).youngsModulus)];
}

const [gpu, cpu] = [await createDevice(), await createDevice({ backend: 'cpu' })];
const stored = readSafetensors(writeSafetensors({ w: { data: new Float32Array([5]), shape: [1] } }));
const flow = readFlo(writeFlo({ data: new Float32Array([1, 2]), shape: [1, 2, 1, 1] }));
const refusal = await Promise.resolve()
  .then(() => tripled({ x: gpu.zeros([2, 2]) }))
  .catch((error: unknown) => error instanceof OpsError && error.code);

console.log(
  JSON.stringify({
    kernel: [...(await tripled({ x: gpu.tensor([1, 2], [2]) }).read())],
    operators: await operators(cpu),
    files: [stored.tensors.w.data[0], ...flow.data],
    refusal,
  }),
);
