// Exits with 0 if WebGPU works. A process of its own, since a driver's environment is read once, at start.
import { create } from 'webgpu';

globalThis.gpu = create([]);
const adapter = await globalThis.gpu.requestAdapter();
await adapter?.requestDevice();
process.exit(adapter ? 0 : 1);
