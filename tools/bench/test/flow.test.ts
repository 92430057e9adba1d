import { hasData } from '@ops/testing';
import { requireHardware, useDevice } from '@ops/testing/suite';
import { describe, expect, it } from 'vitest';
import { SCENES } from '../src/flow/scenes.js';
import { meanOf, score } from '../src/flow/score.js';

const device = useDevice({ limits: 'default' });

describe.skipIf(!hasData)('the motion estimator on real scenes', () => {
  it.for([
    ['fast', 0, 32.8],
    ['balanced', 1, 33.8],
    ['best', 2, 34.3],
  ])('%s beats DIS and a plain blend', async ([quality, preset, leastMean], context) => {
    requireHardware(device(), context);
    const psnrs = [];
    for (const scene of SCENES) {
      const { psnr, blendPsnr, error } = await score(device(), scene, quality);
      psnrs.push(psnr);
      if (quality !== 'fast') expect(psnr, scene.name).toBeGreaterThan(blendPsnr);
      if (scene.peerErrors)
        expect(error, scene.name).toBeLessThan(scene.peerErrors[preset] ?? scene.peerErrors[1]);
    }
    expect(meanOf(psnrs)).toBeGreaterThan(leastMean);
  });
});
