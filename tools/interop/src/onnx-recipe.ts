import { createDevice } from '@ops/core';
import { warp } from '@ops/interp-warp';
import { env, InferenceSession, Tensor } from 'onnxruntime-web/webgpu';

/** A model cut in two. The front half gives `image` and `flow`; the back half takes `warped`. */
export async function loadModel(frontOnnx: Uint8Array, backOnnx: Uint8Array) {
  const options = { executionProviders: ['webgpu'], preferredOutputLocation: 'gpu-buffer' } as const;
  const front = await InferenceSession.create(frontOnnx, options);
  const back = await InferenceSession.create(backOnnx, options);
  // The runtime has a device only once a model is loaded.
  const device = await createDevice({ gpuDevice: await env.webgpu.device });

  return async (feeds: Record<string, Tensor>): Promise<Record<string, Tensor>> => {
    const { image, flow } = await front.run(feeds);
    const warped = device.scope(() =>
      warp({
        image: device.wrap(image.gpuBuffer, image.dims, 'float32'),
        flow: device.wrap(flow.gpuBuffer, flow.dims, 'float32'),
      }),
    );
    // Our call is submitted, so the runtime may have its buffers back.
    image.dispose();
    flow.dispose();
    const lent = Tensor.fromGpuBuffer(warped.buffer, { dataType: 'float32', dims: warped.shape });
    return back.run({ warped: lent }).finally(() => warped.dispose());
  };
}
