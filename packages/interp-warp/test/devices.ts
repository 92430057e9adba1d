import { useDevice } from '@ops/testing/suite';
import { describe } from 'vitest';

/** Only the scatter of the backward warps depends on the limits, so other tests need just one GPU. */
export function onEachBackend(tests) {
  describe('CPU', () => tests(useDevice({ backend: 'cpu' })));
  describe('WebGPU', () => tests(useDevice({ limits: 'default' })));
}
