// Fails a test that takes over 30 s. A busy machine stretches the wall clock, and many cores multiply the CPU time,
// so the lesser of the two counts. vitest's own timeout is far longer, and only ends a test that hangs.
import { beforeEach } from 'vitest';

const BUDGET_SECONDS = 30 * Math.max(1, Number(process.env.OPS_RUNS ?? 1));

declare module 'vitest' {
  interface TaskMeta {
    /** Set by `requireHardware`: the test is no part of a run on a software adapter, and has no budget. */
    needsHardware?: boolean;
  }
}

beforeEach(({ task }) => {
  const [wallStart, cpuStart] = [process.hrtime.bigint(), process.cpuUsage()];
  return () => {
    const { user, system } = process.cpuUsage(cpuStart);
    const seconds = Math.min(Number(process.hrtime.bigint() - wallStart) / 1e9, (user + system) / 1e6);
    if (seconds <= BUDGET_SECONDS || task.meta.needsHardware) return;
    throw new Error(
      `This test took ${seconds.toFixed(0)} s, and may take ${BUDGET_SECONDS}. Split it, or lower a threshold in place of a large input.`,
    );
  };
});
