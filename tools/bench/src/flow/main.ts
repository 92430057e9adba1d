// Prints how well each quality of interp-warp's motion estimator rebuilds dropped frames, and finds the true flow.
import { createDevice } from '@ops/core';
import { dataFolder, hasData } from '@ops/testing';
import { Command, Option } from 'commander';
import { markdownTable } from 'markdown-table';
import { SCENES } from './scenes.js';
import { meanOf, type Score, score } from './score.js';

const QUALITIES = ['fast', 'balanced', 'best'] as const;
const OURS = QUALITIES.map((quality) => `\`'${quality}'\``);

function table(header: string[], rows: [name: string, figures: (number | undefined)[]][]): string {
  const lines = rows.map(([name, figures]) => [name, ...figures.map((figure) => figure?.toFixed(2) ?? '-')]);
  return markdownTable([header, ...lines], { align: header.map((_, column) => (column === 0 ? 'l' : 'r')) });
}

const command = new Command('npm run bench:flow --')
  .description(
    'Measures the quality of estimateFlow and interpolateFrame on the scenes in $OPS_DATA/interp-warp.',
  )
  .addOption(new Option('--backend <name>').choices(['webgpu', 'cpu']).default('webgpu'))
  .parse();
if (!hasData)
  command.error(`There is no data in ${dataFolder}. Set OPS_DATA: docs/development.md lists the files.`);

const device = await createDevice({ backend: command.opts().backend });
console.log(`${device.description}\n`);
const scores: Score[][] = [];
for (const scene of SCENES) {
  const row: Score[] = [];
  for (const quality of QUALITIES) row.push(await score(device, scene, quality));
  scores.push(row);
  console.error(`${scene.name}: ${row.map(({ psnr }) => psnr.toFixed(2)).join(', ')} dB`);
}
device.dispose();

const psnrs = SCENES.map(({ peers }, i) => [
  scores[i][0].blendPsnr,
  ...peers,
  ...scores[i].map(({ psnr }) => psnr),
]);
const means = psnrs[0].map((_, column) => meanOf(psnrs.map((row) => row[column])));
console.log(
  table(
    ['PSNR in dB', 'Blend', 'ffmpeg', 'DIS fast', 'DIS medium', ...OURS],
    [...SCENES.map(({ name }, i): [string, number[]] => [name, psnrs[i]]), ['Mean', means]],
  ),
);
console.log();
console.log(
  table(
    ['End-point error in pixels', 'DIS fast', 'DIS medium', 'DIS at full size', ...OURS],
    SCENES.flatMap(({ name, peerErrors }, i) =>
      peerErrors ? [[name, [...peerErrors, ...scores[i].map(({ error }) => error)]]] : [],
    ),
  ),
);
