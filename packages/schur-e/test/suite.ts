import { bundleAdjust, reproject as reprojectPatches } from '@ops/schur-e';
import { blockE } from './block-e.js';

const reproject = (inputs) => ({ coords: reprojectPatches(inputs) });

export const suite = {
  operators: { blockE, reproject, bundleAdjust },
  variants: { bundleAdjust: [{ solver: 'cholesky' }, { solver: 'cg' }] },
};
