import { bundleAdjust, reproject as reprojectPatches } from '@ops/schur-e';
import { testCases } from '@ops/testing/suite';
import { blockE } from './block-e.js';

const reproject = (inputs) => ({ coords: reprojectPatches(inputs) });

testCases('schur-e', new URL('cases', import.meta.url), { blockE, reproject, bundleAdjust }, [], {
  bundleAdjust: [{ solver: 'cholesky' }, { solver: 'cg' }],
});
