// ONNX Runtime Web expects a browser. This gives it Dawn, and its WebAssembly from disk.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { create, globals } from 'webgpu';

/** Dawn crashes on a SharedArrayBuffer, which the runtime's memory is. */
function copySharedWrites(): void {
  const { writeBuffer } = GPUQueue.prototype;
  GPUQueue.prototype.writeBuffer = function (buffer, at, data, offset = 0, size) {
    const view = ArrayBuffer.isView(data) ? (data as Uint8Array) : new Uint8Array(data);
    return writeBuffer.call(this, buffer, at, view.slice(offset, size === undefined ? size : offset + size));
  };
}

export async function loadOrt(): Promise<typeof import('onnxruntime-web/webgpu')> {
  Object.assign(globalThis, globals);
  Object.defineProperty(globalThis, 'navigator', { value: { gpu: create([]), userAgent: '' } });
  copySharedWrites();
  const ort = await import('onnxruntime-web/webgpu');
  const wasm = createRequire(import.meta.url).resolve('onnxruntime-web/ort-wasm-simd-threaded.asyncify.wasm');
  Object.assign(ort.env.wasm, { numThreads: 1, wasmBinary: readFileSync(wasm) });
  return ort;
}
