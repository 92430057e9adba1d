import type { Device } from '@ops/core';
import type { Warn } from '@ops/jobs/files';
import type { Report, Tier } from '../messages.js';

export interface Context<Settings, Picture = never> {
  device: Device;
  tier: Tier;
  settings: Settings;
  report(report: Report<Picture>): void;
  warn: Warn;
}

/** The part of a panel that runs in the worker. One input may serve many runs. */
export interface Job<Settings, Input, Picture> {
  generate(context: Context<Settings>): Input | Promise<Input>;
  read(files: File[], context: Context<Settings>): Promise<Input>;
  run(input: Input, context: Context<Settings, Picture>): Promise<void>;
  /** For an input that holds tensors. */
  release?(input: Input): void;
}
