import type { Command } from 'commander';

/** Prints a job's check of its own result. One that failed also fails the process. */
export function reportCheck(passed: boolean, finding: string): void {
  console.log(`check    ${passed ? 'passed' : 'FAILED'}: ${finding}`);
  if (!passed) process.exitCode = 1;
}

/** Runs a job on the process's arguments. An error is shown as one line, without its stack. */
export async function runJob(program: Command): Promise<void> {
  await program.parseAsync().catch((error: Error) => program.error(`error: ${error.message}`));
}
