// Finds where a third camera is, from where it and two fixed cameras see the first one's patches.
import { createDevice } from '@ops/core';
import { bundleAdjust, reproject } from '@ops/schur-e';

const patchesPerFrame = 16;
const device = await createDevice({ backend: 'fastest' });

// A pose takes the world to the camera, so one that is at x has the translation -x.
const [truePoses, startPoses] = [0.4, 0.3].map((third) =>
  device.tensor(
    [0, 0.2, third].flatMap((x) => [-x, 0, 0, 0, 0, 0, 1]),
    [3, 7],
  ),
);
// A patch is three planes of 3 × 3: its pixels' x, their y, and their inverse depth.
const planes = Array.from({ length: 3 * patchesPerFrame }, (_, k) => [
  20 + 20 * (k % 4),
  20 + 20 * ((k >> 2) % 4),
  0.3 + 0.2 * (k % 3),
]);
const edges = [...Array(2 * patchesPerFrame).keys()];
const scene = {
  patches: device.tensor(
    planes.flat().flatMap((value) => Array(9).fill(value)),
    [planes.length, 3, 3, 3],
  ),
  intrinsics: device.tensor(
    [0, 1, 2].flatMap(() => [100, 100, 50, 50]),
    [3, 4],
  ),
  // Edge e says that patch kk[e], of frame ii[e], is seen in frame jj[e].
  ii: device.tensor(new Int32Array(edges.length), [edges.length]),
  jj: device.tensor(
    Int32Array.from(edges, (edge) => (edge < patchesPerFrame ? 1 : 2)),
    [edges.length],
  ),
  kk: device.tensor(
    Int32Array.from(edges, (edge) => edge % patchesPerFrame),
    [edges.length],
  ),
};

// In place of a tracker, project the patches with the true poses, and take their middle pixels.
const seen = await reproject({ ...scene, poses: truePoses }).read();
const target = device.tensor(
  seen.filter((_, cell) => cell % 9 === 4),
  [edges.length, 2],
);
const weight = device.tensor(new Float32Array(2 * edges.length).fill(1), [edges.length, 2]);

const { poses } = await bundleAdjust(
  { ...scene, poses: startPoses, target, weight },
  { patchesPerFrame, t0: 2, t1: 3, iterations: 6 },
);
const [tx] = await poses.read({ offset: 2 * 7, length: 1 });
device.dispose();

console.log(`the third camera moved from x = 0.300 to ${(-tx).toFixed(3)}`);
// Prints: the third camera moved from x = 0.300 to 0.400
