// Finds the effective stiffness of a scanned microstructure, and plots its Young's modulus by direction.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { engineeringConstants, type Material } from '@ops/fe-conv';
import {
  type BackendFlag,
  backendOption,
  isCount,
  numbers,
  oneNumber,
  openDevice,
  reportCheck,
  runJob,
} from '../../../tools/demo/src/job/index.js';
import type { Stiffness } from './homogenize/directions.js';
import { plotModulus } from './homogenize/plot.js';
import { formatConstants, formatStiffness } from './homogenize/report.js';
import { type Problem, solve } from './homogenize/solve.js';
import { scanCommand } from './scan/command.js';
import { readScan, type ScanFlags } from './scan/read.js';
import { gyroid } from './scan/volume.js';

type MaterialFlag = [youngsModulus: number, poissonRatio: number];

interface Physics {
  material: MaterialFlag;
  background?: MaterialFlag;
  voxelSize: number[];
  tolerance: number;
}

interface Flags extends ScanFlags, Physics, BackendFlag {
  maxIterations: number;
  out: string;
}

const DEFAULTS: Physics = { material: [1, 0.3], voxelSize: [1], tolerance: 1e-4 };
/** Solved in float64 with the defaults. */
const GYROID = { side: 24, c11: 0.1494139, c12: 0.0683658, c44: 0.0485862 };

function problemOf({ material, background, voxelSize, tolerance }: Physics): Problem {
  const named = ([youngsModulus, poissonRatio]: MaterialFlag): Material => ({ youngsModulus, poissonRatio });
  const [x, y = x, z = x] = voxelSize;
  return { ...named(material), background: background && named(background), voxelSize: [x, y, z], tolerance };
}

function checkGyroid(stiffness: Stiffness): void {
  const { c11, c12, c44 } = GYROID;
  const expected = (i: number, j: number): number =>
    i === j ? (i < 3 ? c11 : c44) : i < 3 && j < 3 ? c12 : 0;
  const error =
    Math.max(...stiffness.flatMap((row, i) => row.map((entry, j) => Math.abs(entry - expected(i, j))))) / c11;
  reportCheck(error <= 1e-4, `within ${error.toExponential(0)} of a float64 solution`);
}

/** Loose islands leave only the solver's error, whose constants and plot would pass for a material's. */
function warnIfLoose(stiffness: Stiffness, meanModulus: number): void {
  if (Math.max(...stiffness.flat()) >= 1e-6 * meanModulus) return;
  console.warn(
    "warning: the stiffness is 0 within the solver's error, as when no solid connects across the cell",
  );
}

/** The residual is measured against the stiff material's loads, but the answer may be of the soft one's size. */
function warnOfContrast({ material, background = material, tolerance }: Physics): void {
  const contrast = Math.max(material[0] / background[0], background[0] / material[0]);
  if (contrast * tolerance ** 2 <= 1e-5) return;
  console.warn(
    `warning: with moduli ${contrast.toExponential(0)} apart, the softer directions may be off by percents; lower --tolerance`,
  );
}

async function main(file: string | undefined, flags: Flags): Promise<void> {
  const cell = file ? await readScan(file, flags) : gyroid(GYROID.side);
  const solidShare = cell.solidCount / cell.voxels.length;
  const problem = problemOf(flags);
  // Before the solve, which a bad folder would waste.
  mkdirSync(flags.out, { recursive: true });
  const device = await openDevice(flags, file);
  console.log(`adapter  ${device.description}`);
  console.log(`cell     ${cell.size.join('x')} voxels, ${(100 * solidShare).toFixed(2)}% solid`);

  const start = performance.now();
  const solution = await solve(device, cell, { ...problem, maxIterations: flags.maxIterations });
  const seconds = (performance.now() - start) / 1000;
  device.dispose();

  const { stiffness, iterations, residual, converged } = solution;
  const constants = engineeringConstants(stiffness, { noise: problem.background && 1e-12 });
  console.log(formatStiffness(stiffness));
  console.log(formatConstants(constants));
  console.log(
    `result   ${converged ? 'converged' : 'NOT CONVERGED'}: residual ${residual.toExponential(1)} at iteration ${iterations}`,
  );
  if (problem.background) warnOfContrast(flags);
  else warnIfLoose(stiffness, solidShare * problem.youngsModulus);
  if (!file && converged && isDeepStrictEqual(problem, problemOf(DEFAULTS))) checkGyroid(stiffness);
  console.log(`time     ${seconds.toFixed(2)} s, with set-up`);

  const [picture, figures] = ['png', 'json'].map((extension) => join(flags.out, `homogenize.${extension}`));
  writeFileSync(picture, plotModulus(stiffness));
  writeFileSync(figures, `${JSON.stringify({ ...solution, ...constants }, null, 2)}\n`);
  console.log(`picture  ${picture}`);
  console.log(`figures  ${figures}`);
  if (converged) return;
  const advice =
    iterations === flags.maxIterations
      ? 'raise --max-iterations or --tolerance'
      : 'rounding stopped it: raise --tolerance, or use --backend cpu, which works in float64';
  throw new Error(
    `the solve has not converged to ${flags.tolerance}, so the stiffness is only an upper bound; ${advice}`,
  );
}

const material = numbers(
  "a positive Young's modulus and a Poisson ratio between -1 and 0.5, such as 210,0.3",
  ([modulus, ratio, ...rest]) => modulus > 0 && ratio > -1 && ratio < 0.5 && rest.length === 0,
);
const voxelSize = numbers(
  'one positive number, or three',
  (sides) => [1, 3].includes(sides.length) && sides.every((side) => side > 0),
);

const program = scanCommand('homogenize')
  .description("Finds a scan's 6x6 stiffness, in the unit of its moduli and with engineering shear strains.")
  .option('--material <E,nu>', "the solid's Young's modulus and Poisson ratio", material, DEFAULTS.material)
  .option('--background <E,nu>', 'those of the other voxels (default: they are void)', material)
  .option(
    '--voxel-size <X,Y,Z>',
    "a voxel's sides, or one for all; only their ratios matter",
    voxelSize,
    DEFAULTS.voxelSize,
  )
  .option(
    '--tolerance <residual>',
    'the relative residual at which to stop',
    oneNumber('between 0 and 1', (value) => value > 0 && value < 1),
    DEFAULTS.tolerance,
  )
  .option('--max-iterations <count>', 'when to give up', oneNumber('a positive integer', isCount), 2000)
  .addOption(backendOption('solve'))
  .option('--out <folder>', 'where to write the plot, and the figures as JSON', 'out')
  .action(main);
await runJob(program);
