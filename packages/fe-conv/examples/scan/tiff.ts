import { fromArrayBuffer, type GeoTIFFImage, type TypedArray } from 'geotiff';
import type { Volume } from './volume.js';

const BITS_PER_SAMPLE_TAG = 258;
const IMAGE_DEPTH_TAG = 32997;

/** x is the column, y the row and z the page. Values are as stored, whatever colours they are shown in. */
export async function readTiff(bytes: Uint8Array): Promise<Volume> {
  const tiff = await fromArrayBuffer(new Uint8Array(bytes).buffer).catch(undecodable);
  const count = await tiff.getImageCount().catch(undecodable);
  const first = await tiff.getImage().catch(undecodable);
  await checkStack(first, count);
  const sizeOf = (page: GeoTIFFImage): string => `${page.getWidth()}x${page.getHeight()}`;
  const pages: TypedArray[] = [];
  for (let z = 0; z < count; z++) {
    const page = await tiff.getImage(z);
    if (sizeOf(page) !== sizeOf(first)) {
      throw new Error(`page ${z + 1} is ${sizeOf(page)}, but the first is ${sizeOf(first)}`);
    }
    pages.push(await readPage(page));
  }
  const width = first.getWidth();
  return { size: [width, first.getHeight(), count], greyAt: (x, y, z) => pages[z][y * width + x] };
}

/** Some writers keep a whole stack behind one directory, or interleave channels as pages, and only say so in a tag. */
async function checkStack({ fileDirectory: tags }: GeoTIFFImage, pages: number): Promise<void> {
  const description = String((await tags.loadValue('ImageDescription')) ?? '');
  const imageJ = (key: string): number =>
    Number(description.match(new RegExp(`^${key}=(\\d+)`, 'm'))?.[1] ?? 1);
  if (imageJ('channels') > 1 || (imageJ('frames') > 1 && imageJ('slices') > 1)) {
    throw new Error('it is a hyperstack; save one channel at one time');
  }
  const isTruncated = /"truncated": *true/.test(description);
  if (isTruncated || imageJ('images') > pages || Number((await tags.loadValue(IMAGE_DEPTH_TAG)) ?? 1) > 1) {
    throw new Error('it keeps several slices in one page; save it with a page for each, or as .npy');
  }
}

async function readPage(page: GeoTIFFImage): Promise<TypedArray> {
  const tags = page.fileDirectory;
  if (page.getSamplesPerPixel() !== 1) {
    throw new Error(`its pages must be grey, but have ${page.getSamplesPerPixel()} channels`);
  }
  // Writers of masks leave this tag at TIFF's default of 1, which geotiff 3.0 does not supply.
  if (!tags.hasTag('BitsPerSample')) tags.actualizedFields.set(BITS_PER_SAMPLE_TAG, [1]);
  // geotiff 3.0 undoes a predictor in little-endian order only, and would give wrong values.
  const hasPredictor = ((await tags.loadValue('Predictor')) ?? 1) !== 1;
  if (hasPredictor && !page.littleEndian && page.getBitsPerSample() > 8) {
    throw new Error('big-endian pages with a predictor are not supported; save it without compression');
  }
  return page.readRasters({ interleave: true }).catch(undecodable);
}

/** Some of the decoders throw strings. */
function undecodable(cause: unknown): never {
  const reason = cause instanceof Error ? cause.message : cause;
  throw new Error(`it is damaged, or not a kind of TIFF that can be read (${reason})`, { cause });
}
