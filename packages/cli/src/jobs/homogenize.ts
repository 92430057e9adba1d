import { isDeepStrictEqual } from 'node:util';
import type { Device } from '@ops/core';
import {
  engineeringConstants,
  type Homogenized,
  type HomogenizeOptions,
  homogenize as homogenizeCell,
  type Material,
} from '@ops/fe-conv';
import type { Stiffness } from '@ops/jobs/stiffness/directions';
import { formatConstants, formatNumber, formatStiffness } from '@ops/jobs/stiffness/report';
import { type Cell, gyroid } from '@ops/synthetic/cell';
import { declareScan, loadScan, SCAN_USAGE, type ScanFlags } from '../inputs/scan.js';
import type { Job } from '../job.js';
import { isCount, numbers, oneNumber } from '../shell/numbers.js';
import type { ShowProgress } from '../shell/report.js';
import type { Session } from '../shell/session.js';
import { timed } from '../shell/timing.js';

type Problem = HomogenizeOptions & { tolerance: number };
type MaterialFlag = [youngsModulus: number, poissonRatio: number];

interface Physics {
  material: MaterialFlag;
  background?: MaterialFlag;
  voxelSize?: number[];
  tolerance: number;
}

interface Flags extends ScanFlags, Physics {
  maxIterations: number;
}

const DEFAULTS: Physics = { material: [1, 0.3], tolerance: 1e-4 };
/** Solved in float64 with the defaults. */
const GYROID = { side: 24, c11: 0.1494139, c12: 0.0683658, c44: 0.0485862 };

function problemOf({ material, background, voxelSize = [1], tolerance }: Physics): Problem {
  const named = ([youngsModulus, poissonRatio]: MaterialFlag): Material => ({ youngsModulus, poissonRatio });
  const [x, y = x, z = x] = voxelSize;
  return { ...named(material), background: background && named(background), voxelSize: [x, y, z], tolerance };
}

function checkGyroid(stiffness: Stiffness, session: Session): void {
  const { c11, c12, c44 } = GYROID;
  const expected = (i: number, j: number): number =>
    i === j ? (i < 3 ? c11 : c44) : i < 3 && j < 3 ? c12 : 0;
  const error =
    Math.max(...stiffness.flatMap((row, i) => row.map((entry, j) => Math.abs(entry - expected(i, j))))) / c11;
  session.check(error <= 1e-4, `within ${error.toExponential(0)} of a float64 solution`);
}

/** Loose islands leave only the solver's error, whose constants and plot would pass for a material's. */
function warnIfLoose(stiffness: Stiffness, meanModulus: number, session: Session): void {
  if (Math.max(...stiffness.flat()) >= 1e-6 * meanModulus) return;
  session.warn("the stiffness is 0 within the solver's error, as when no solid connects across the cell");
}

/** The residual is measured against the stiff material's loads, but the answer may be of the soft one's size. */
function warnOfContrast({ material, background = material, tolerance }: Physics, session: Session): void {
  const contrast = Math.max(material[0] / background[0], background[0] / material[0]);
  if (contrast * tolerance ** 2 <= 1e-5) return;
  session.warn(
    `with moduli ${contrast.toExponential(0)} apart, the softer directions may be off by percents; lower --tolerance`,
  );
}

function solve(device: Device, cell: Cell, problem: Problem, show: ShowProgress): Promise<Homogenized> {
  const onProgress: Problem['onProgress'] = ({ iteration, residual }) =>
    // The residual falls about geometrically, from 1 to the tolerance.
    show(
      Math.log(residual) / Math.log(problem.tolerance),
      `iteration ${iteration}, residual ${residual.toExponential(1)}`,
    );
  return homogenizeCell({ voxels: device.tensor(cell.voxels, cell.size) }, { ...problem, onProgress });
}

function describeFailure({ iterations }: Homogenized, { maxIterations, tolerance }: Flags): string {
  const advice =
    iterations === maxIterations
      ? 'raise --max-iterations or --tolerance'
      : 'rounding stopped it: raise --tolerance, or use --backend cpu, which works in float64';
  return `the solve has not converged to ${tolerance}, so the stiffness is only an upper bound; ${advice}`;
}

const material = numbers(
  "a positive Young's modulus and a Poisson ratio between -1 and 0.5, such as 210,0.3",
  ([modulus, ratio, ...rest]) => modulus > 0 && ratio > -1 && ratio < 0.5 && rest.length === 0,
);
const voxelSize = numbers(
  'one positive number, or three',
  (sides) => [1, 3].includes(sides.length) && sides.every((side) => side > 0),
);

export const homogenize: Job<Flags> = {
  name: 'homogenize',
  package: '@ops/fe-conv',
  summary: 'find the effective stiffness of a scan',
  usage: SCAN_USAGE,
  example: 'scan.tif --material 210,0.3',
  writes: 'the plot, and the figures as JSON',

  declare: (command) =>
    declareScan(command)
      .description(
        "Finds a scan's 6x6 stiffness, in the unit of its moduli and with engineering shear strains.",
      )
      .option(
        '--material <E,nu>',
        "the solid's Young's modulus and Poisson ratio",
        material,
        DEFAULTS.material,
      )
      .option('--background <E,nu>', 'those of the other voxels (default: they are void)', material)
      .option(
        '--voxel-size <X,Y,Z>',
        "a voxel's sides, or one for all; only their ratios matter (default: the TIFF's, or cubes)",
        voxelSize,
      )
      .option(
        '--tolerance <residual>',
        'the relative residual at which to stop',
        oneNumber('between 0 and 1', (value) => value > 0 && value < 1),
        DEFAULTS.tolerance,
      )
      .option('--max-iterations <count>', 'when to give up', oneNumber('a positive integer', isCount), 2000),

  async run(paths, flags, session) {
    const scan = await loadScan(paths, flags, session);
    const cell = scan?.cell ?? gyroid(GYROID.side);
    const solidShare = cell.solidCount / cell.voxels.length;
    const problem = problemOf({ ...flags, voxelSize: flags.voxelSize ?? scan?.voxelSize });
    if (scan?.voxelSize && !flags.voxelSize)
      session.say(
        'voxels',
        `${scan.voxelSize.map((side) => formatNumber(side)).join(' x ')}, as the scan states`,
      );

    const device = await session.open();
    session.say('cell', `${cell.size.join('x')} voxels, ${(100 * solidShare).toFixed(2)}% solid`, {
      size: cell.size,
      voxelSize: problem.voxelSize,
      solidShare,
    });
    const [solution, ms] = await timed(() =>
      session.withProgress('solving', (show) =>
        solve(device, cell, { ...problem, maxIterations: flags.maxIterations }, show),
      ),
    );

    const { stiffness, iterations, residual, converged } = solution;
    const constants = engineeringConstants(stiffness, { noise: problem.background && 1e-12 });
    const figures = { ...solution, ...constants };
    session.print(formatStiffness(stiffness));
    session.print(formatConstants(constants));
    session.say(
      'result',
      `${converged ? 'converged' : 'NOT CONVERGED'}: residual ${residual.toExponential(1)} at iteration ${iterations}`,
      figures,
    );
    if (problem.background) warnOfContrast(flags, session);
    else warnIfLoose(stiffness, solidShare * problem.youngsModulus, session);
    if (!converged) session.fail(describeFailure(solution, flags));
    else if (!scan && isDeepStrictEqual(problem, problemOf(DEFAULTS))) checkGyroid(stiffness, session);
    session.time(ms, 'with set-up');

    const { plotModulus } = await import('../plots/modulus.js');
    session.save('picture', { 'homogenize.png': plotModulus(stiffness) });
    session.save('figures', { 'homogenize.json': `${JSON.stringify(figures, null, 2)}\n` });
  },
};
