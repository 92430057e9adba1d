import { SingleBar } from 'cli-progress';

/** What --json prints: these fields, and the job's own figures. */
export interface Outcome {
  job?: string;
  ok: boolean;
  error?: string;
  warnings?: string[];
  [figure: string]: unknown;
}

/** Shows the share of the work that is done, from 0 to 1, and a few words on it. */
export type ShowProgress = (share: number, detail: string) => void;

const LABEL_WIDTH = 8;

/** What a job says: lines for people, or figures for --json. Warnings, errors and progress go to standard error. */
export class Report {
  readonly outcome: Outcome & { warnings: string[] };

  constructor(
    job: string,
    private readonly json: boolean,
  ) {
    this.outcome = { job, ok: true, warnings: [] };
  }

  print(text: string): void {
    if (!this.json) console.log(text);
  }

  record(figures: object): void {
    Object.assign(this.outcome, figures);
  }

  /** One finding, in both forms. */
  say(label: string, text: string, figures: object = {}): void {
    this.print(`${label.padEnd(LABEL_WIDTH)} ${text}`);
    this.record(figures);
  }

  time(ms: number, includes: string): void {
    const duration = ms < 1000 ? `${ms.toFixed(2)} ms` : `${(ms / 1000).toFixed(2)} s`;
    this.say('time', `${duration}, ${includes}`, { seconds: ms / 1000 });
  }

  /** The job's check of its own result. One that fails also fails the job. */
  check(passed: boolean, finding: string): void {
    this.say('check', `${passed ? 'passed' : 'FAILED'}: ${finding}`, { check: { passed, finding } });
    if (!passed) this.fail(`the check failed: ${finding}`);
  }

  readonly warn = (message: string): void => {
    console.error(`warning: ${message}`);
    this.outcome.warnings.push(message);
  };

  /** Makes the exit status 1. Unlike an exception, it lets the job go on and write its files. */
  fail(message: string): void {
    console.error(`error: ${message}`);
    this.record({ ok: false, error: message });
  }

  /** Runs `work` under a progress bar, which appears only on a terminal. */
  async withProgress<Result>(label: string, work: (show: ShowProgress) => Promise<Result>): Promise<Result> {
    const bar = new SingleBar({
      format: `${label.padEnd(LABEL_WIDTH)} [{bar}] {detail}`,
      barsize: 30,
      clearOnComplete: true,
      // Otherwise the bar turns the terminal's wrapping off, and Ctrl-C would leave it so.
      linewrap: true,
    });
    bar.start(1, 0, { detail: '' });
    try {
      return await work((share, detail) => bar.update(Math.min(Math.max(share, 0), 1), { detail }));
    } finally {
      bar.stop();
    }
  }
}
