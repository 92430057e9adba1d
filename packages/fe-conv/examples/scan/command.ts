import { Command, Option } from 'commander';
import { isCount, numbers, oneNumber } from '../../../../tools/demo/src/job/index.js';
import { RAW_TYPES } from './raw.js';
import type { ScanFlags } from './read.js';

const FORMATS = `
The scan's extension decides how it is read:
  .npy          indexed [x, y, z]: the first axis is x, in C or Fortran order.
                Save an image stack [z, y, x] as stack.T
  .tif, .tiff   grey pages: x is the column, y the row from the top, z the page.
                Uncompressed, LZW, Deflate, PackBits or Zstandard
  any other     raw, with no header: x runs fastest, then y, then z
The scan is taken as one period of a material that repeats along all three axes.`;

/** A job that takes a scan, with the flags that say how to read it. */
export function scanCommand(name: string): Command {
  const size = numbers(
    'three positive integers, such as 100,100,100',
    (sides) => sides.length === 3 && sides.every(isCount),
  );
  return new Command(name)
    .argument('[scan]', 'a raw volume, a .npy or a multi-page TIFF (default: a generated gyroid)')
    .option('--size <X,Y,Z>', "a raw volume's voxels along each axis", size)
    .addOption(
      new Option('--dtype <type>', "of a raw volume's values, if not uint8").choices(Object.keys(RAW_TYPES)),
    )
    .option('--big-endian', "a raw volume's values start with their most significant byte")
    .option(
      '--threshold <grey>',
      "the lowest value that is solid (default: midway between the scan's lowest and highest)",
      oneNumber('a number', () => true),
    )
    .option('--invert', 'the values below the threshold are the solid instead')
    .addHelpText('after', FORMATS)
    .hook('preAction', (command) => {
      const { size, dtype, bigEndian, threshold, invert } = command.opts<ScanFlags>();
      if (command.args.length === 0 && (size ?? dtype ?? bigEndian ?? threshold ?? invert) !== undefined) {
        throw new Error('the flags say how to read a scan, but no scan is named');
      }
    });
}
