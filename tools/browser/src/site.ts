import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, preview } from 'vite';
import { launchChromium } from './chromium.js';

/** Calls a function that the module exports. Arguments and results are copied, and in Firefox must be JSON. */
export type Remote = (name: string, ...args: unknown[]) => Promise<unknown>;

export interface Site {
  /** Loads the module afresh. */
  open(realm: 'page' | 'worker'): Promise<Remote>;
  close(): Promise<void>;
}

/** A function of the module, by its name. */
type Caller = (name: string, args: unknown[]) => unknown;

/** What Playwright's browser and Puppeteer's have in common. */
interface Browser {
  newPage(): Promise<{
    goto(url: string): Promise<unknown>;
    evaluateHandle(script: string): Promise<{
      evaluate(run: (call: Caller, given: [string, unknown[]]) => unknown, given: unknown): Promise<unknown>;
    }>;
  }>;
  close(): Promise<void>;
}

// These run in the browser. They are text, since the test runner would rewrite a function's import().
const CALLER = "async (name, args) => (await import('/module.js'))[name](...args)";
const WORKER = `onmessage = ({ data, ports: [port] }) =>
  (${CALLER})(...data).then(
    (result) => port.postMessage({ result }),
    (error) => port.postMessage({ error: [error, error.stack].join(' at ') }),
  );`;

/** Runs in the page, which passes each call on to a worker in the same way in every browser. */
function startWorker(): Caller {
  const worker = new Worker('/worker.js', { type: 'module' });
  return (name, args) =>
    new Promise((resolve, reject) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) =>
        'error' in data ? reject(new Error(data.error)) : resolve(data.result);
      worker.postMessage([name, args], [port2]);
    });
}

/** Bundles a module as an application would, serves it on localhost, and starts a browser to run it. */
export async function serveModule(
  entry: URL,
  launch: () => Promise<Browser> = launchChromium,
): Promise<Site> {
  const root = mkdtempSync(join(tmpdir(), 'ops-site-'));
  const config = { root, configFile: false, logLevel: 'error' } as const;
  await build({
    ...config,
    build: {
      target: 'es2022',
      minify: false,
      rollupOptions: {
        input: fileURLToPath(entry),
        preserveEntrySignatures: 'strict',
        output: { entryFileNames: 'module.js' },
      },
    },
  });
  writeFileSync(join(root, 'dist/index.html'), '<!doctype html><title>ops</title>');
  writeFileSync(join(root, 'dist/worker.js'), WORKER);
  const server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
  const browser = await launch();

  return {
    async open(realm) {
      const page = await browser.newPage();
      await page.goto(server.resolvedUrls?.local[0] as string);
      const caller = await page.evaluateHandle(realm === 'page' ? `(${CALLER})` : `(${startWorker})()`);
      return (name, ...args) => caller.evaluate((call, given) => call(...given), [name, args]);
    },
    async close() {
      await browser.close();
      await server.close();
      rmSync(root, { recursive: true });
    },
  };
}
