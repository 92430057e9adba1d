import { createDevice } from '@ops/core';
import { generateTrajectory } from '@ops/jobs/trajectory/generate';
import { pickKeyframes } from '@ops/jobs/trajectory/keyframes';
import { readTrajectory } from '@ops/jobs/trajectory/parse';
import { type Problem, poseProblem, type Settings, type Stage, solve } from '@ops/jobs/trajectory/solve';
import { Option } from 'commander';
import type { Job } from '../job.js';
import { atLeast } from '../shell/numbers.js';
import type { Session } from '../shell/session.js';
import { timed } from '../shell/timing.js';

interface Flags extends Omit<Settings, 'iterations'> {
  iterations?: number;
  spacing: number;
}

const millimetres = ({ error }: Stage): string => (1000 * error).toFixed(3);
const tableRow = (...cells: string[]): string => cells.map((cell) => cell.padStart(14)).join('');

function reportScene({ truth, closures, scene }: Problem, session: Session): void {
  const [keyframes, loopClosures, edges] = [truth.length, closures.length, scene.ii.data.length];
  const visible = scene.weight.data.filter((weight) => weight > 0).length / 2;
  session.say(
    'scene',
    `${keyframes} keyframes, ${loopClosures} loop ${loopClosures === 1 ? 'closure' : 'closures'}, ${edges} edges, ${((100 * visible) / edges).toFixed(0)}% in view`,
    { keyframes, loopClosures, edges },
  );
}

async function checkAgainstFloat64(
  problem: Problem,
  stages: readonly Stage[],
  session: Session,
): Promise<void> {
  const expected = await solve(await createDevice({ backend: 'cpu' }), problem, undefined, 'float64');
  const gap = Math.max(...stages.map(({ error }, k) => Math.abs(error / expected[k].error - 1)));
  session.check(gap <= 0.01, `each error is within ${gap.toExponential(0)} of that in float64 on the CPU`);
}

export const adjust: Job<Flags> = {
  name: 'adjust',
  package: '@ops/schur-e',
  summary: "pull a camera's drifting path back by bundle adjustment",
  usage: 'trajectory.txt',
  example: 'groundtruth.txt --drift 0.5',
  writes: 'the plot',

  declare: (command) =>
    command
      .description("Scatters patches along a camera's path, lets its poses drift, and pulls them back.")
      .argument(
        '[trajectory.txt]',
        "camera-to-world poses in metres: TUM's, EuRoC's or KITTI's rows, or a table with a header (default: a generated loop)",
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
      ),

  async run([file], { iterations = file ? 10 : 3, spacing, ...settings }, session) {
    const path = file ? await readTrajectory(session.file(file), session.warn) : generateTrajectory();
    const problem = poseProblem(pickKeyframes(path, spacing, file ?? 'the generated path'), {
      ...settings,
      iterations,
    });
    const device = await session.open();
    reportScene(problem, session);

    // The table grows by a row an iteration, so it shows the progress too.
    session.print(tableRow('iterations', 'cost', 'error in mm'));
    const printStage = (stage: Stage): void =>
      session.print(tableRow(String(stage.iteration), stage.cost.toFixed(2), millimetres(stage)));
    const [stages, ms] = await timed(() => solve(device, problem, printStage));

    const [first, last] = [stages[0], stages[iterations]];
    session.say('result', `the error went from ${millimetres(first)} mm to ${millimetres(last)} mm`, {
      cost: stages.map(({ cost }) => cost),
      errorMetres: stages.map(({ error }) => error),
    });
    if (iterations > 0 && !(last.cost < first.cost))
      session.fail('the solve has not converged: its cost did not fall; lower --drift');
    if (!file) await checkAgainstFloat64(problem, stages, session);
    session.time(ms, 'with set-up');
    const { plotAdjustment } = await import('../plots/paths.js');
    session.save('picture', { 'adjust.png': plotAdjustment(problem.truth, stages) });
  },
};
