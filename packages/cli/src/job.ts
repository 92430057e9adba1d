import type { Command } from 'commander';
import type { Session } from './shell/session.js';

/**
 * One subcommand. To add one, write a file in jobs/, list it in jobs/index.ts, and give it a section in the README.
 * Every job gets --backend and --json. Load plots with `import()`, since all jobs are loaded for --help.
 */
export interface Job<Flags = never> {
  readonly name: string;
  /** The operator package that it shows. With no arguments, the command runs each package's first job. */
  readonly package: string;
  readonly summary: string;
  /** Its arguments, for the first line of its help. */
  readonly usage: string;
  /** What follows the job's name in a typical call. */
  readonly example: string;
  /** What it writes into the folder of --out. A job that is told its file's name has neither this nor that flag. */
  readonly writes?: string;
  /** Adds its arguments and its own flags. */
  declare(command: Command): unknown;
  /** Without files, a job that has `writes` runs on generated input. */
  run(files: string[], flags: Flags, session: Session): Promise<void>;
}
