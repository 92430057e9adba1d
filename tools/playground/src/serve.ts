// Builds the playground, and serves it or leaves it in a folder.
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { buildSite, serveFolder } from './site.js';

const USAGE = `Usage: npm run playground -- [--port <number>] [--build <folder>]

  --port <number>   where on localhost to serve the page (default: 4173; 0 takes any free port)
  --build <folder>  write the static page there, and serve it only if --port is given too`;

async function main(): Promise<void> {
  const { values } = parseArgs({
    options: {
      port: { type: 'string' },
      build: { type: 'string' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  const { help, build, port = build ? undefined : '4173' } = values;
  if (help) return console.log(USAGE);
  if (port !== undefined && (!/^\d+$/.test(port) || Number(port) > 65_535))
    throw new Error(`--port must be a whole number from 0 to 65535, but is '${port}'`);
  if (build === '') throw new Error('--build needs a folder');

  const folder = build ? resolve(build) : fileURLToPath(new URL('../dist', import.meta.url));
  // A folder of the user's may hold other things.
  await buildSite(folder, { emptyOutDir: !build });
  if (port === undefined) return console.log(`The playground is in ${folder}, ready for any static host.`);
  const server = await serveFolder(folder, Number(port));
  console.log(`The playground is at ${server.resolvedUrls?.local[0]} (Ctrl-C stops it)`);
}

await main().catch((error: Error) => {
  console.error(`error: ${error.message}\n\n${USAGE}`);
  process.exitCode = 1;
});
