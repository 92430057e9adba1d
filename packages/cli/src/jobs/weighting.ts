import type { Device } from '@ops/core';
import { writeSafetensors } from '@ops/core/safetensors';
import { generateLayer, type Layer, readLayer } from '@ops/jobs/graph/layer';
import { norm, relativeError } from '@ops/jobs/tensors';
import { splineWeighting } from '@ops/spline-conv';
import type { Job } from '../job.js';
import { timedWarm } from '../shell/timing.js';

/** Uploads the layer, and returns a function that computes its messages. */
function messagesOn(device: Device, { x, weight, basis, weightIndex }: Layer): () => Promise<Float32Array> {
  const inputs = {
    x: device.tensor(x.data, x.shape, 'float32'),
    weight: device.tensor(weight.data, weight.shape, 'float32'),
    basis: device.tensor(basis.data, basis.shape, 'float32'),
    weightIndex: device.tensor(weightIndex.data, weightIndex.shape, 'int32'),
  };
  return () => splineWeighting(inputs).read();
}

export const weighting: Job = {
  name: 'weighting',
  package: '@ops/spline-conv',
  summary: "compute the messages of a graph's edges",
  usage: 'layer.safetensors',
  example: 'layer.safetensors --out messages',
  writes: 'the messages',

  declare: (command) =>
    command.argument(
      '[layer.safetensors]',
      'with x [E, Min], weight [K, Min, Mout], basis [E, S] and weightIndex [E, S]',
    ),

  async run([file], _, session) {
    const layer = file ? await readLayer(session.file(file)) : generateLayer();
    const device = await session.open();
    const [data, ms] = await timedWarm(device, messagesOn(device, layer));

    const [[edges], [matrices, inChannels, outChannels]] = [layer.x.shape, layer.weight.shape];
    session.say(
      'result',
      `${edges} edges from ${inChannels} to ${outChannels} channels through ${matrices} matrices, norm ${norm(data).toPrecision(6)}`,
      { edges, inChannels, outChannels, matrices, norm: norm(data) },
    );
    await session.checkAgainstCpu(device, async (cpu) => {
      const error = relativeError(data, await messagesOn(cpu, layer)());
      return [error <= 1e-5, `within ${error.toExponential(0)} of`];
    });
    session.time(ms, 'with the read-back');
    session.save('output', {
      'weighting.safetensors': writeSafetensors({ out: { data, shape: [edges, outChannels] } }),
    });
  },
};
