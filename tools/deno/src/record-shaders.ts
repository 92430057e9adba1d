// Runs in Deno before each test file. The core makes a module only to dispatch it, so each one recorded was run.
import { record, shaderOf } from './recording.js';

const { createShaderModule } = GPUDevice.prototype;
GPUDevice.prototype.createShaderModule = function (descriptor: GPUShaderModuleDescriptor): GPUShaderModule {
  record(shaderOf(this, descriptor));
  return createShaderModule.call(this, descriptor);
};
