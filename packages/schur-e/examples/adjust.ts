// Builds a synthetic scene along a camera's path, lets the poses drift, and pulls them back by bundle adjustment.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createDevice } from '@ops/core';
import { Command, Option } from 'commander';
import {
  type BackendFlag,
  backendOption,
  oneNumber,
  openDevice,
  reportCheck,
  runJob,
} from '../../../tools/demo/src/job/index.js';
import { pickKeyframes } from './adjust/keyframes.js';
import { plotAdjustment } from './adjust/plot.js';
import { type Problem, poseProblem, type Settings, type Stage, solve } from './adjust/solve.js';
import { generateTrajectory, parseTrajectory } from './adjust/trajectory.js';

interface Flags extends Omit<Settings, 'iterations'>, BackendFlag {
  iterations?: number;
  spacing: number;
  out: string;
}

/** A similarity takes any two points exactly to any other two. */
const FEWEST_FRAMES = 3;

function printScene({ truth, closures, scene }: Problem): void {
  const edges = scene.ii.data.length;
  const visible = scene.weight.data.filter((weight) => weight > 0).length / 2;
  console.log(
    `scene    ${truth.length} keyframes, ${closures.length} loop ${closures.length === 1 ? 'closure' : 'closures'}, ${edges} edges, ${((100 * visible) / edges).toFixed(0)}% in view`,
  );
}

function printStage({ iteration, cost, error }: Stage): void {
  const print = (...cells: string[]): void => console.log(cells.map((cell) => cell.padStart(14)).join(''));
  if (iteration === 0) print('iterations', 'cost', 'error in mm');
  print(String(iteration), cost.toFixed(2), (1000 * error).toFixed(3));
}

async function checkAgainstFloat64(problem: Problem, stages: readonly Stage[]): Promise<void> {
  const expected = await solve(await createDevice({ backend: 'cpu' }), problem, undefined, 'float64');
  const gap = Math.max(...stages.map(({ error }, k) => Math.abs(error / expected[k].error - 1)));
  reportCheck(gap <= 0.01, `each error is within ${gap.toExponential(0)} of that in float64 on the CPU`);
}

async function adjust(file: string | undefined, flags: Flags): Promise<void> {
  const path = file
    ? parseTrajectory(new TextDecoder().decode(readFileSync(file)), file)
    : generateTrajectory();
  const cameras = pickKeyframes(path, flags.spacing);
  if (cameras.length < FEWEST_FRAMES) {
    throw new Error(
      `it takes ${FEWEST_FRAMES} keyframes, but the ${path.length} poses give ${cameras.length} at --spacing ${flags.spacing}`,
    );
  }
  const iterations = flags.iterations ?? (file ? 10 : 3);
  const problem = poseProblem(cameras, { ...flags, iterations });
  mkdirSync(flags.out, { recursive: true });
  const device = await openDevice(flags, file);
  console.log(`adapter  ${device.description}`);
  printScene(problem);

  const start = performance.now();
  const stages = await solve(device, problem, printStage).finally(() => device.dispose());
  const seconds = (performance.now() - start) / 1000;

  const [before, after] = [stages[0], stages[iterations]].map(({ error }) => (1000 * error).toFixed(3));
  console.log(`result   the error went from ${before} mm to ${after} mm`);
  if (!file) await checkAgainstFloat64(problem, stages);
  console.log(`time     ${seconds.toFixed(2)} s, with set-up`);
  const picture = join(flags.out, 'adjust.png');
  writeFileSync(picture, plotAdjustment(problem.truth, stages));
  console.log(`picture  ${picture}`);
}

function atLeast(least: number, kind: 'a number' | 'an integer'): (text: string) => number {
  const isOfKind = kind === 'an integer' ? Number.isInteger : Number.isFinite;
  return oneNumber(`${kind}, ${least} or more`, (value) => isOfKind(value) && value >= least);
}

const program = new Command('adjust')
  .description("Scatters patches along a camera's path, lets its poses drift, and pulls them back.")
  .argument(
    '[trajectory.txt]',
    'TUM rows of timestamp tx ty tz qx qy qz qw, camera-to-world, in metres (default: a generated loop)',
  )
  .option(
    '--iterations <count>',
    'how many Gauss-Newton steps to take (default: 10, or 3 without a file)',
    atLeast(0, 'an integer'),
  )
  .option(
    '--spacing <metres>',
    'the least distance from one keyframe to the next',
    atLeast(0, 'a number'),
    0.06,
  )
  .option('--patches-per-frame <count>', "each keyframe's patches", atLeast(1, 'an integer'), 32)
  .option('--drift <metres>', 'about how far off the last keyframe starts', atLeast(0, 'a number'), 0.2)
  .option('--no-loops', 'leave out the loop closures')
  .addOption(
    new Option('--solver <name>', "for the poses' equations")
      .choices(['auto', 'cholesky', 'cg'])
      .default('auto'),
  )
  .addOption(backendOption('solve'))
  .option('--out <folder>', 'where to write the plot', 'out')
  .action(adjust);
await runJob(program);
