import type { Device } from '@ops/core';
import { disposeResult } from '@ops/testing';

export interface FirstCall {
  /** From `device.prepare` to the first result. It compiles every kernel that the process has not used yet. */
  firstMs: number;
  /** The longest that the thread was blocked while preparing. */
  prepareBlockedMs: number;
  /** The same, from then until the first result. */
  blockedMs: number;
}

/** The longest gap between two turns of the event loop while `run` goes on. */
async function longestBlock(run: () => Promise<unknown>): Promise<number> {
  let [last, longest] = [performance.now(), 0];
  const tick = (): void => {
    const now = performance.now();
    [last, longest] = [now, Math.max(longest, now - last)];
  };
  const ticker = setInterval(tick, 1);
  await run().finally(() => clearInterval(ticker));
  tick();
  return longest;
}

export async function firstCall(device: Device, call: () => unknown): Promise<FirstCall> {
  await device.sync();
  const start = performance.now();
  const prepareBlockedMs = await longestBlock(() => device.prepare(() => void call()));
  const blockedMs = await longestBlock(async () => {
    disposeResult(await call());
    await device.sync();
  });
  return { firstMs: performance.now() - start, prepareBlockedMs, blockedMs };
}
