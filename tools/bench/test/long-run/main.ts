// 10,000 calls with changing shapes. Prints the memory after each thousand, and then must exit by itself.
import { setTimeout } from 'node:timers/promises';
import { createDevice } from '@ops/core';
import { disposeResult } from '@ops/testing';
import { callsOn } from './calls.js';

const device = await createDevice();
const { light, heavy } = callsOn(device);
const inSoftware = device.gpuDevice.adapterInfo.isFallbackAdapter;
const calls = inSoftware ? light : [...light, ...heavy];

const samples = [];
for (let call = 1; call <= 10_000; call++) {
  const n = 1 + ((37 * call) % 211);
  const make = () => calls[call % calls.length](n);
  // Half of the calls free what they made, and half leave it to the collector.
  if (Math.floor(call / calls.length) % 2) await make();
  else disposeResult(await device.scope(make));
  if (call % 250 > 0) continue;
  await device.sync();
  for (const _ of [1, 2]) await setTimeout(5, gc());
  if (call % 1000 === 0) samples.push({ ...device.memory(), rss: process.memoryUsage.rss() });
}
console.log(JSON.stringify({ inSoftware, samples }));
// With work in flight, and nothing disposed.
calls[0](100);
