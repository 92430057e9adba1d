import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { createDevice, type Device, OpsError } from '@ops/core';
import { SIZES, type Size } from '@ops/testing/bench';
import { Command, Option } from 'commander';
import { type Measurement, measure } from './measure.js';
import { report, reportGrowth, reportTransfers } from './report.js';
import { type RatedRow, selectRows } from './rows.js';
import { timeTransfers } from './transfers.js';

interface Flags {
  size?: Size;
  beside?: Size[];
  limits: 'adapter' | 'default';
  check: boolean;
  json: string;
}

const TRANSFERS = {
  full: { readMiB: 128, width: 1920, height: 1080 },
  small: { readMiB: 4, width: 160, height: 90 },
};

async function measureAll(
  device: Device,
  rows: RatedRow[],
  size: Size,
  check: boolean,
): Promise<Measurement[]> {
  const measurements: Measurement[] = [];
  for (const row of rows) {
    const name = `${row.op}/${row.workload} (${size})`;
    try {
      const measurement = await measure(device, row, size, check);
      measurements.push(measurement);
      console.error(`${name}: ${measurement.ms.toPrecision(3)} ms`);
    } catch (error) {
      const tooLarge = error instanceof OpsError && error.code === 'limit';
      console.error(`${name} ${tooLarge ? 'does not fit' : 'FAILED'}: ${(error as Error).message}`);
      if (!tooLarge) process.exitCode = 1;
    }
  }
  return measurements;
}

async function bench(filters: string[], flags: Flags): Promise<void> {
  const ofRows = filters.filter((filter) => filter !== 'transfers');
  const rows = filters.length === 0 || ofRows.length > 0 ? selectRows(ofRows) : [];
  const wantsTransfers = filters.length === 0 || filters.includes('transfers');
  const device = await createDevice({ limits: flags.limits });
  const size = flags.size ?? (device.gpuDevice?.adapterInfo.isFallbackAdapter ? 'small' : 'full');
  console.log(`${device.description}; ${flags.limits} limits; ${size} sizes`);

  const measurements = await measureAll(device, rows, size, flags.check);
  console.log(`\n${report(measurements, size === 'full')}\n`);
  console.log(
    `In milliseconds. The CUDA times, targets and floors are for ${size === 'full' ? '' : 'the full sizes on '}an H100.`,
  );
  const others: Measurement[] = [];
  for (const other of flags.beside ?? []) {
    const resized = await measureAll(device, rows, other, flags.check);
    console.log(`\nThe size ${other}, beside ${size}:\n\n${reportGrowth(resized, measurements)}\n`);
    others.push(...resized);
  }
  const transfers = wantsTransfers
    ? await timeTransfers(device, TRANSFERS[size === 'small' ? size : 'full'])
    : {};
  if (wantsTransfers) console.log(`\n${reportTransfers(transfers)}\n`);
  const run = {
    adapter: device.description,
    limits: flags.limits,
    size,
    node: process.version,
    date: new Date(),
  };
  mkdirSync(dirname(flags.json), { recursive: true });
  writeFileSync(
    flags.json,
    `${JSON.stringify({ ...run, rows: [...measurements, ...others], transfers }, null, 2)}\n`,
  );
  console.log(`Wrote ${flags.json}, which also has the time of each kernel.`);
  device.dispose();
}

const program = new Command('npm run bench --')
  .description('Times the operators, and checks each result against the CPU reference.')
  .argument('[filters...]', 'packages, operators, workloads, operator/workload or transfers; by default, all')
  .addOption(new Option('--size <size>', 'default: small on a software adapter, else full').choices(SIZES))
  .addOption(new Option('--beside <sizes...>', 'further sizes, to compare with the first').choices(SIZES))
  .addOption(
    new Option('--limits <limits>', "the device's limits").choices(['adapter', 'default']).default('adapter'),
  )
  .option('--no-check', 'leave out the CPU reference, which takes most of the time')
  .option('--json <file>', 'where to write the results', 'out/bench.json')
  .action(bench);

await program.parseAsync().catch((error: Error) => program.error(error.message));
