export { launchChromium } from './chromium.js';
export { launchFirefox } from './firefox.js';
export { type Site, serveModule } from './site.js';
