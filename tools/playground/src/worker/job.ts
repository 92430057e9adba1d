import type { Device } from '@ops/core';
import type { Report, Tier } from '../messages.js';

export interface Context<Settings, Picture = never> {
  device: Device;
  tier: Tier;
  settings: Settings;
  report(report: Report<Picture>): void;
}

/** The part of a panel that runs in the worker. One input may serve many runs. */
export interface Job<Settings, Input, Picture> {
  generate(context: Context<Settings>): Input | Promise<Input>;
  read(files: File[], context: Context<Settings>): Promise<Input>;
  run(input: Input, context: Context<Settings, Picture>): Promise<void>;
  /** For an input that holds tensors. */
  release?(input: Input): void;
}

/** Parses a file's bytes, and names the file if that fails. */
export async function parseFile<Parsed>(
  file: File,
  parse: (bytes: Uint8Array<ArrayBuffer>) => Parsed | Promise<Parsed>,
): Promise<Parsed> {
  try {
    return await parse(new Uint8Array(await file.arrayBuffer()));
  } catch (cause) {
    throw new Error(`Cannot read ${file.name}: ${(cause as Error).message}`, { cause });
  }
}
