import type { Fault } from '@ops/core/kernel';

export const OFFSET_FAULT: Fault = {
  code: 'value',
  describe: (edge) => `edge ${edge} joins positions whose difference is NaN or infinite`,
};
