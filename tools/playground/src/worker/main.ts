// Runs the jobs, so that the page stays responsive even on the CPU backend. The page sends one at a time.
import { createDevice, type Device } from '@ops/core';
import { explain } from '@ops/jobs/errors';
import type { Backend, FromWorker, JobName, JobRequest, Tier, ToWorker } from '../messages.js';
import type { Context, Job } from './job.js';

type AnyJob = Job<object, unknown, unknown>;

const JOBS: Record<JobName, () => Promise<{ job: AnyJob }>> = {
  frames: () => import('../frames/job.js'),
  lidar: () => import('../lidar/job.js'),
  graph: () => import('../graph/job.js'),
  lattice: () => import('../lattice/job.js'),
  trajectory: () => import('../trajectory/job.js'),
};

const send = (message: FromWorker): void => postMessage(message);

/** The shared readers advise on the command's flags, each of which is a control here. */
const CONTROLS: Record<string, string> = {
  '--columns': 'Floats a point',
  '--frame': 'Frame, if tracking',
  '--threshold': 'Threshold',
  '--voxel-size': 'Voxel size',
};

const forPage = (message: string): string =>
  message
    .replace(/^cannot /, 'Cannot ')
    .replace(/--[a-z-]+/g, (flag) => (CONTROLS[flag] ? `“${CONTROLS[flag]}”` : flag));

function tierOf({ gpuDevice }: Device): Tier {
  if (!gpuDevice) return 'cpu';
  return gpuDevice.adapterInfo.isFallbackAdapter ? 'software' : 'gpu';
}

let opening: Promise<Device>;
let loaded: { job: AnyJob; revision: number; input: unknown; warnings: string[] } | undefined;

async function open(backend: Backend): Promise<void> {
  opening = createDevice({ backend });
  const device = await opening;
  send({
    kind: 'opened',
    machine: { tier: tierOf(device), description: device.description },
  });
}

async function run({ job: name, revision, files, settings }: JobRequest): Promise<void> {
  const [device, { job }] = await Promise.all([opening, JOBS[name]()]);
  const kept = loaded?.job === job && loaded.revision === revision ? loaded : undefined;
  const warnings = [...(kept?.warnings ?? [])];
  const context: Context<object, unknown> = {
    device,
    tier: tierOf(device),
    settings,
    report: (report) => send({ kind: 'report', report: { ...report, warnings: warnings.map(forPage) } }),
    warn: (warning) => warnings.push(warning),
  };
  if (!kept) {
    loaded?.job.release?.(loaded.input);
    const input = await (files.length > 0 ? job.read(files, context) : job.generate(context));
    loaded = { job, revision, input, warnings: [...warnings] };
  }
  await job.run(loaded?.input, context);
  send({ kind: 'done', tensors: device.memory().tensors });
}

addEventListener('message', ({ data }: MessageEvent<ToWorker>) => {
  (data.kind === 'open' ? open(data.backend) : run(data)).catch((error: Error) =>
    send({
      kind: 'failed',
      message: forPage(explain(error, data.kind === 'run' ? data.files.map(({ name }) => name) : [])),
    }),
  );
});
