// Runs the jobs, so that the page stays responsive even on the CPU backend. The page sends one at a time.
import { createDevice, type Device } from '@ops/core';
import type { FromWorker, JobName, JobRequest, Tier, ToWorker } from '../messages.js';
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

function tierOf({ gpuDevice }: Device): Tier {
  if (!gpuDevice) return 'cpu';
  return gpuDevice.adapterInfo.isFallbackAdapter ? 'software' : 'gpu';
}

let opening: Promise<Device>;
let loaded: { job: AnyJob; revision: number; input: unknown } | undefined;

async function open(backend: 'auto' | 'cpu'): Promise<void> {
  opening = createDevice({ backend });
  const device = await opening;
  send({
    kind: 'opened',
    machine: { tier: tierOf(device), description: device.description },
  });
}

async function run({ job: name, revision, files, settings }: JobRequest): Promise<void> {
  const [device, { job }] = await Promise.all([opening, JOBS[name]()]);
  const context: Context<object, unknown> = {
    device,
    tier: tierOf(device),
    settings,
    report: (report) => send({ kind: 'report', report }),
  };
  if (loaded?.job !== job || loaded.revision !== revision) {
    loaded?.job.release?.(loaded.input);
    const input = await (files.length > 0 ? job.read(files, context) : job.generate(context));
    loaded = { job, revision, input };
  }
  await job.run(loaded.input, context);
  send({ kind: 'done', tensors: device.memory().tensors });
}

addEventListener('message', ({ data }: MessageEvent<ToWorker>) => {
  (data.kind === 'open' ? open(data.backend) : run(data)).catch((error: Error) =>
    send({ kind: 'failed', message: error.message }),
  );
});
