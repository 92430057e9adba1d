import { createDevice } from '@ops/core';
import { warp } from '@ops/interp-warp';
import { WebGPUBackend } from '@tensorflow/tfjs-backend-webgpu';
import * as tf from '@tensorflow/tfjs-core';

/** `warp` as a function of TensorFlow.js tensors, with its channels last. */
export async function loadWarp() {
  // Otherwise small tensors are computed on the CPU, and have no buffer to lend.
  tf.env().set('WEBGPU_CPU_FORWARD', false);
  await tf.setBackend('webgpu');
  const backend = tf.backend();
  if (!(backend instanceof WebGPUBackend)) throw new Error('TensorFlow.js found no WebGPU adapter');
  const device = await createDevice({ gpuDevice: backend.device });

  const borrow = (tensor: tf.Tensor4D) => {
    const planes = tf.transpose(tensor, [0, 3, 1, 2]);
    return device.wrap(planes.dataToGPU().buffer as GPUBuffer, planes.shape, 'float32');
  };
  return (image: tf.Tensor4D, flow: tf.Tensor4D): tf.Tensor4D =>
    tf.tidy(() =>
      device.scope(() => {
        const warped = warp({ image: borrow(image), flow: borrow(flow) });
        // This copies on the GPU at once, so the pool may have our buffer back.
        const planes = tf.tensor({ buffer: warped.buffer }, [...warped.shape], 'float32');
        warped.dispose();
        return tf.transpose(planes as tf.Tensor4D, [0, 2, 3, 1]);
      }),
    );
}
