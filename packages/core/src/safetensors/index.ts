export type { SafetensorsData, SafetensorsDType } from './dtypes.js';
export { readSafetensors, type Safetensors, type StoredTensor } from './read.js';
export { type TensorToStore, writeSafetensors } from './write.js';
