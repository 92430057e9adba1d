import type { Device } from '@ops/core';
import { disposeResult } from '@ops/testing';

export interface FirstCall {
  /** From `device.prepare` to the first result. It compiles every kernel that the process has not used yet. */
  firstMs: number;
  /** The longest that the thread was blocked in that time. */
  blockedMs: number;
}

export async function firstCall(device: Device, call: () => unknown): Promise<FirstCall> {
  await device.sync();
  const start = performance.now();
  let [lastTick, blockedMs] = [start, 0];
  const tick = (): void => {
    const now = performance.now();
    [lastTick, blockedMs] = [now, Math.max(blockedMs, now - lastTick)];
  };
  const ticker = setInterval(tick, 1);
  try {
    await device.prepare(() => void call());
    disposeResult(await call());
    await device.sync();
    tick();
    return { firstMs: lastTick - start, blockedMs };
  } finally {
    clearInterval(ticker);
  }
}
