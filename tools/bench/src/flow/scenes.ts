import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import type { Device, Tensor } from '@ops/core';
import { readSafetensors } from '@ops/core/safetensors';
import { type Flow, fromPixels, readFlo } from '@ops/interp-warp';
import { dataPath } from '@ops/testing';
import { PNG } from 'pngjs';

export interface Scene {
  name: string;
  /** Under interp-warp/ in the data folder. */
  folder: string;
  /** The first, the true middle and the last frame: PNG files, or tensors of `archive`. */
  frames: readonly string[];
  archive?: string;
  /** The file of the true flow, if it is known. */
  flow?: string;
  /** PSNR in dB with ffmpeg's minterpolate, and with OpenCV's DIS fast and medium. */
  peers: readonly number[];
  /** The end-point error of DIS fast, medium, and medium at full size. */
  peerErrors?: readonly (number | undefined)[];
}

const middlebury = (name: string) => ({ name, folder: name, frames: ['frame10', 'frame10i11', 'frame11'] });
const triplet = (name: string) => ({
  name,
  folder: `triplets/${name}`,
  frames: ['frame0', 'middle', 'frame1'],
});

/** The peers' figures are recorded ones: docs/algorithms/motion.md has their settings. */
export const SCENES: readonly Scene[] = [
  {
    ...middlebury('rubberwhale'),
    flow: 'flow10.flo',
    peers: [38.79, 40.34, 41.57],
    peerErrors: [0.59, 0.28, 0.14],
  },
  {
    ...middlebury('hydrangea'),
    archive: 'frames.safetensors',
    flow: 'flow10.flo',
    peers: [32.94, 35.44, 36.39],
    peerErrors: [0.65, 0.4, 0.26],
  },
  {
    ...middlebury('venus'),
    flow: 'flow10.flo.gz',
    peers: [31.49, 33.89, 34.54],
    peerErrors: [0.58, 0.39, 0.31],
  },
  {
    ...triplet('urban2'),
    flow: 'flow.flo.gz',
    peers: [32.08, 34.61, 36.65],
    peerErrors: [1.47, 0.8, undefined],
  },
  { ...triplet('beanbags'), peers: [29.27, 26.68, 27.45] },
  { ...triplet('minicooper'), peers: [28.1, 28.42, 28.74] },
  { ...triplet('cup'), peers: [32.2, 32.32, 32.33] },
  { ...triplet('vtest'), peers: [30.7, 30.86, 29.67] },
];

const read = ({ folder }: Scene, file: string): Buffer => readFileSync(dataPath('interp-warp', folder, file));

export function loadFrames(device: Device, scene: Scene): Tensor<'float32'>[] {
  if (!scene.archive)
    return scene.frames.map((name) => fromPixels(device, PNG.sync.read(read(scene, `${name}.png`))));
  const { tensors } = readSafetensors(read(scene, scene.archive));
  return scene.frames.map((name) => {
    const { data, shape } = tensors[name];
    return device.tensor(
      Float32Array.from(data as Uint8Array, (byte) => byte / 255),
      shape,
    );
  });
}

export function loadFlow(scene: Scene): Flow | undefined {
  if (!scene.flow) return undefined;
  const bytes = read(scene, scene.flow);
  return readFlo(scene.flow.endsWith('.gz') ? gunzipSync(bytes) : bytes);
}
