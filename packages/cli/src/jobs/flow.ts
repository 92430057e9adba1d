import { estimateFlow, type Flow, type Quality, writeFlo } from '@ops/interp-warp';
import { colourFlow } from '@ops/jobs/frames/colour-flow';
import { declareQuality, FRAMES_HELP, loadPair, uploadPair } from '../inputs/clip.js';
import type { Job } from '../job.js';
import { pngOf } from '../plots/png.js';
import { timedWarm } from '../shell/timing.js';

export const flow: Job<{ quality?: Quality }> = {
  name: 'flow',
  package: '@ops/interp-warp',
  summary: 'find the optical flow between two frames',
  usage: 'frame0.png frame1.png',
  example: 'frame0.png frame1.png --quality best',
  writes: 'the flow and a picture of it',
  declare: (command) => declareQuality(command).argument('[files...]', FRAMES_HELP),

  async run(files, { quality }, session) {
    const { frames } = await loadPair(files, session);
    const { width, height } = frames[0];
    const device = await session.open();
    const inputs = uploadPair(device, frames);
    const [data, ms] = await timedWarm(device, () => estimateFlow(inputs, { quality }).read());

    const pixels = width * height;
    const speeds = data.subarray(0, pixels).map((u, pixel) => Math.hypot(u, data[pixels + pixel]));
    const meanSpeed = speeds.reduce((sum, speed) => sum + speed) / pixels;
    const maxSpeed = speeds.reduce((most, speed) => Math.max(most, speed));
    session.say(
      'result',
      `${width}x${height} vectors, ${meanSpeed.toFixed(2)} pixels long on average and at most ${maxSpeed.toFixed(2)}`,
      { width, height, meanSpeed, maxSpeed },
    );
    session.time(ms, 'with the read-back');
    const found: Flow = { data, shape: [1, 2, height, width] };
    session.save('files', { 'flow.flo': writeFlo(found), 'flow.png': pngOf(colourFlow(found)) });
  },
};
