// How the solver scales, and how it fares on published cells and real scans. Meant for a real GPU.
import { readFileSync } from 'node:fs';
import { createDevice } from '@ops/core';
import { type HomogenizeOptions, homogenize } from '@ops/fe-conv';
import { dataPath, type HostTensor, hasData, relativeError } from '@ops/testing';
import { castIron, fiberForm, gyroid, lattice } from './cells.js';
import { UNIT_MATERIAL } from './workloads.js';

type References = Record<string, { options: HomogenizeOptions; stiffness: number[][] } | undefined>;

const RUNS = 7;
const TOLERANCE = 1e-4;

const gyroids = [32, 40, 64, 100, 101, 128, 256].map((side) => [`gyroid-${side}`, () => gyroid(side)]);
const cells: Record<string, () => HostTensor> = {
  ...Object.fromEntries(gyroids),
  'grid-40': () => lattice(40, 0.1, false),
  'grid-octet-40': () => lattice(40, 0.1, true),
  ...(hasData && { 'cast-iron-100': castIron, 'fiberform-100': fiberForm }),
};
const references: References = hasData
  ? JSON.parse(readFileSync(dataPath('fe-conv', 'references.json'), 'utf8'))
  : {};
if (!hasData) console.warn('There is no real data, so the scans and the reference matrices are left out.');

const device = await createDevice();
const rows: Record<string, object> = {};
for (const [name, make] of Object.entries(cells)) {
  const { data, shape } = make();
  const { options = UNIT_MATERIAL, stiffness } = references[name] ?? {};
  const voxels = device.tensor(data, shape, 'int32');
  device.trim();
  const result = await homogenize({ voxels }, options);
  const times: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    const start = performance.now();
    await homogenize({ voxels }, options);
    times.push(performance.now() - start);
  }
  const error = stiffness ? relativeError(result.stiffness.flat(), stiffness.flat()) : undefined;
  if (!result.converged || !((error ?? 0) <= TOLERANCE)) process.exitCode = 1;
  rows[name] = {
    iterations: result.iterations,
    converged: result.converged,
    ms: Number(times.sort((a, b) => a - b)[RUNS >> 1].toPrecision(3)),
    'bytes per voxel': Math.round(device.memory().peakBytes / voxels.size),
    error: error?.toExponential(0) ?? '-',
  };
  voxels.dispose();
}
console.log(device.description);
console.table(rows);
