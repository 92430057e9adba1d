import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Page, Worker } from 'playwright-core';
import { build, preview } from 'vite';
import { launchChromium } from './chromium.js';

/** Calls a function that the module exports. Arguments and results are copied. */
export type Remote = (name: string, ...args: unknown[]) => Promise<unknown>;

export interface Site {
  /** Loads the module afresh. */
  open(realm: 'page' | 'worker'): Promise<Remote>;
  close(): Promise<void>;
}

async function startWorker(page: Page): Promise<Worker> {
  const started = page.waitForEvent('worker');
  await page.evaluate(`new Promise((onmessage) => {
    globalThis.worker = Object.assign(new Worker('/worker.js', { type: 'module' }), { onmessage });
  })`);
  return started;
}

/** Bundles a module as an application would, serves it on localhost, and starts Chromium to run it. */
export async function serveModule(entry: URL): Promise<Site> {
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
  writeFileSync(join(root, 'dist/worker.js'), 'postMessage(0);');
  const server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
  const browser = await launchChromium();

  return {
    async open(realm) {
      const page = await browser.newPage();
      await page.goto(server.resolvedUrls?.local[0] as string);
      const scope = (realm === 'page' ? page : await startWorker(page)) as Pick<Page, 'evaluateHandle'>;
      // As text, since the test runner rewrites the import() of a function.
      const exported =
        await scope.evaluateHandle<Record<string, (...args: unknown[]) => unknown>>("import('/module.js')");
      return (name, ...args) =>
        exported.evaluate((functions, call) => functions[call.name](...call.args), { name, args });
    },
    async close() {
      await browser.close();
      await server.close();
      rmSync(root, { recursive: true });
    },
  };
}
