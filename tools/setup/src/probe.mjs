// Names the adapter if WebGPU works. A process of its own, since a driver's environment is read once, at start.
import { writeSync } from 'node:fs';
import { create } from 'webgpu';

globalThis.gpu = create([]);
const adapter = await globalThis.gpu.requestAdapter();
if (!adapter) process.exit(1);
await adapter.requestDevice();
const { vendor, device, description } = adapter.info;
writeSync(1, `${vendor} ${device} ${description}`);
process.exit(0);
