// Makes three frames between two, in which a bright square moves 8 pixels to the right.
import { createDevice } from '@ops/core';
import { interpolateFrame } from '@ops/interp-warp';

const [height, width] = [8, 24];
const device = await createDevice({ backend: 'fastest' });

// Images are [batch, channel, row, column].
const [frame0, frame1] = [4, 12].map((left) => {
  const pixels = Float32Array.from({ length: height * width }, (_, pixel) => {
    const [x, y] = [pixel % width, Math.floor(pixel / width)];
    return x >= left && x < left + 4 && y >= 2 && y < 6 ? 1 : 0;
  });
  return device.tensor(pixels, [1, 1, height, width]);
});
// The flow has a plane of motion to the right, and then one of motion downwards.
const flow = device.tensor(new Float32Array(2 * height * width).fill(8, 0, height * width), [
  1,
  2,
  height,
  width,
]);

const lefts = [];
for (const t of [0.25, 0.5, 0.75]) {
  const frame = await interpolateFrame({ frame0, frame1, flow }, { t }).read();
  lefts.push(frame.findIndex((value) => value > 0.5) % width);
}
device.dispose();

console.log(`the square starts at columns ${lefts.join(', ')}`);
// Prints: the square starts at columns 6, 8, 10
