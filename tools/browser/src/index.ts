export { launchChromium } from './chromium.js';
export { type Site, serveModule } from './site.js';
