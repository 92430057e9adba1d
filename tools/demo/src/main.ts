// Runs the packages' examples, each of which is a program of its own.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';

interface Job {
  name: string;
  package: string;
  files: string;
  summary: string;
}

const JOBS: Job[] = [
  {
    name: 'interpolate',
    package: 'interp-warp',
    files: 'frame0.png frame1.png flow.flo',
    summary: 'make the frame between two frames',
  },
  {
    name: 'warp',
    package: 'interp-warp',
    files: 'frame0.png frame1.png flow.flo',
    summary: 'rebuild a frame from the next and their flow',
  },
  {
    name: 'lidar',
    package: 'roiaware-pool3d',
    files: 'sweep.bin label.txt calib.txt',
    summary: "pool a KITTI sweep into its boxes' voxels",
  },
  {
    name: 'cora',
    package: 'spline-conv',
    files: 'graph.safetensors [checkpoint.safetensors]',
    summary: 'train SplineCNN on a citation graph, or evaluate it',
  },
  {
    name: 'weighting',
    package: 'spline-conv',
    files: 'layer.safetensors',
    summary: "compute the messages of a graph's edges",
  },
  {
    name: 'homogenize',
    package: 'fe-conv',
    files: 'scan.raw --size X,Y,Z | scan.npy | scan.tif',
    summary: 'find the effective stiffness of a scan',
  },
  {
    name: 'morphology',
    package: 'fe-conv',
    files: 'scan.raw --size X,Y,Z | scan.npy | scan.tif',
    summary: 'measure the volume and surface of a scan',
  },
  {
    name: 'adjust',
    package: 'schur-e',
    files: 'trajectory.txt',
    summary: "pull a camera's drifting path back by bundle adjustment",
  },
  {
    name: 'schur',
    package: 'schur-e',
    files: 'graph.safetensors',
    summary: 'eliminate the depths of a patch graph',
  },
];

function run(job: Job, args: readonly string[]): void {
  const example = fileURLToPath(
    new URL(`../../../packages/${job.package}/examples/${job.name}.ts`, import.meta.url),
  );
  const { status } = spawnSync(process.execPath, [...process.execArgv, example, ...args], {
    stdio: 'inherit',
  });
  if (status !== 0) process.exitCode = 1;
}

const program = new Command('npm start --')
  .usage('[job] [files...]')
  .description(
    "Runs one job on your files, or each package's first on generated input. `<job> --help` has its options.",
  )
  .configureHelp({ subcommandTerm: (command) => `${command.name()} ${command.usage()}` })
  .enablePositionalOptions()
  .helpCommand(false)
  .showHelpAfterError();

for (const job of JOBS) {
  program
    .command(job.name)
    .usage(`[${job.files}]`)
    .summary(job.summary)
    .argument('[args...]')
    .helpOption(false)
    .allowUnknownOption()
    .action((args: string[]) => run(job, args));
}

if (process.argv.length > 2) {
  program.parse();
} else {
  for (const job of JOBS.filter((job) => job === JOBS.find((first) => first.package === job.package))) {
    console.log(`\n== ${job.name} (@ops/${job.package}): ${job.summary}`);
    run(job, []);
  }
}
