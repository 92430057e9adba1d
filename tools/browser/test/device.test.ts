import { beforeAll, describe, expect, it } from 'vitest';
import { serve } from './browser.js';

const site = await serve('inside/device.ts');

describe.each(['page', 'worker'])('in a %s', (realm) => {
  let inside = null;
  // Only the newest tab is in front, and the timers of the others are slowed.
  beforeAll(async () => {
    inside = await site.open(realm);
  });

  it('sees that the adapter is software', async () => {
    const description = expect.stringContaining('in software');
    expect(await inside('choose', 'auto')).toEqual({ backend: 'webgpu', description });
    expect(await inside('choose', 'fastest')).toMatchObject({ backend: 'cpu' });
  });

  // Left to itself, Firefox looks for finished work every 100 ms, and then no read that follows another is faster.
  // The fastest of many shows that even on a busy machine.
  it("reads without waiting for the browser's timer", async () => {
    const times = (await inside('timeReads', 51)).slice(1).sort((a, b) => a - b);
    console.log(`In a ${realm}, the median of ${times.length} reads takes ${times[25].toFixed(1)} ms.`);
    expect(times[0]).toBeLessThan(50);
  });

  it('reports a destroyed device as lost', async () => {
    // The read's failure and the news of the loss may come in either order.
    for (let turn = 0; turn < 5; turn++) expect(await inside('readAfterDestroy')).toMatch(/^device-lost/);
  });
});
