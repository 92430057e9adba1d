import { afterAll } from 'vitest';
import { launchChromium, launchFirefox, serveModule } from '../src/index.js';

/** The same tests run in Chromium, and with `--mode firefox` in Firefox. */
const isFirefox = import.meta.env.MODE === 'firefox';

export async function serve(path) {
  const site = await serveModule(new URL(path, import.meta.url), isFirefox ? launchFirefox : launchChromium);
  afterAll(() => site.close());
  return site;
}
