// Builds the playground, and serves it or leaves it in a folder.
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { buildSite, serveFolder } from './site.js';

const USAGE = `Usage: npm run playground -- [--port <number> | --build <folder>]

  --port <number>   where on localhost to serve the page (default: 4173; 0 takes any free port)
  --build <folder>  write the static page there, and do not serve it`;

async function main(): Promise<void> {
  const { values } = parseArgs({
    options: {
      port: { type: 'string', default: '4173' },
      build: { type: 'string' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) return console.log(USAGE);
  if (!/^\d+$/.test(values.port) || Number(values.port) > 65_535)
    throw new Error(`--port must be a whole number from 0 to 65535, but is '${values.port}'`);
  if (values.build === '') throw new Error('--build needs a folder');

  if (values.build) {
    await buildSite(resolve(values.build));
    return console.log(`The playground is in ${resolve(values.build)}, ready for any static host.`);
  }
  const folder = fileURLToPath(new URL('../dist', import.meta.url));
  await buildSite(folder, { emptyOutDir: true });
  const server = await serveFolder(folder, Number(values.port));
  console.log(`The playground is at ${server.resolvedUrls?.local[0]} (Ctrl-C stops it)`);
}

await main().catch((error: Error) => {
  console.error(`error: ${error.message}\n\n${USAGE}`);
  process.exitCode = 1;
});
