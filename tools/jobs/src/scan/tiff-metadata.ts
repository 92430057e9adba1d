// TIFF itself has only pages. What they mean is in the first one's description, in each writer's own way.
import { XMLParser } from 'fast-xml-parser';

/** A voxel's side, with its unit. */
type Length = [value: number | undefined, unit: string | undefined];

export interface StackMetadata {
  channels: number;
  times: number;
  /** The count of slices, and the sides along x, y and z, as far as they are stated. */
  slices?: number;
  sides?: Length[];
}

const METRES: Record<string, number> = {
  m: 1,
  meter: 1,
  cm: 1e-2,
  mm: 1e-3,
  µm: 1e-6,
  μm: 1e-6,
  um: 1e-6,
  '\\u00B5m': 1e-6,
  micron: 1e-6,
  microns: 1e-6,
  nm: 1e-9,
  Å: 1e-10,
  inch: 0.0254,
};

const numberOf = (text: string | undefined): number | undefined =>
  text === undefined ? undefined : Number(text);

/** ImageJ keeps a voxel's depth as `spacing`, and its other sides as the page's pixels per unit. */
function fromImageJ(description: string, resolution: readonly (number | undefined)[]): StackMetadata {
  const field = (key: string): string | undefined =>
    new RegExp(`^${key}=(.*)`, 'm').exec(description)?.[1].trim();
  const [channels = 1, times = 1, images] = ['channels', 'frames', 'images'].map(field).map(numberOf);
  const [unit, spacing] = [field('unit'), numberOf(field('spacing'))];
  const [x = 1, y = x] = resolution;
  const sides: Length[] = [
    [1 / x, unit],
    [1 / y, field('yunit') ?? unit],
    // A stack that was scanned downwards has a negative spacing.
    [spacing && Math.abs(spacing), field('zunit') ?? unit],
  ];
  return { channels, times, slices: images && images / channels / times, sides };
}

function fromOme(description: string): StackMetadata {
  const parser = new XMLParser({
    ignoreAttributes: false,
    attributeNamePrefix: '',
    removeNSPrefix: true,
    htmlEntities: true,
  });
  const images = [parser.parse(description).OME?.Image ?? []].flat();
  if (images.length > 1) throw new Error(`it holds ${images.length} separate images; save one of them`);
  const pixels: Record<string, string | undefined> = images[0]?.Pixels ?? {};
  const [channels = 1, times = 1, slices] = [pixels.SizeC, pixels.SizeT, pixels.SizeZ].map(numberOf);
  const sides = [...'XYZ'].map(
    (axis): Length => [numberOf(pixels[`PhysicalSize${axis}`]), pixels[`PhysicalSize${axis}Unit`] ?? 'µm'],
  );
  return { channels, times, slices, sides };
}

/** Python's tifffile keeps the array's shape. Of the axes that the pages run along, it does not say which is z. */
function fromTifffile(description: string, samples: number): StackMetadata {
  const shape = /"shape": *\[([\d, ]+)\]/.exec(description)?.[1].split(',').map(Number) ?? [];
  const [slices, ...others] = shape.slice(0, samples > 1 ? -3 : -2).filter((length) => length > 1);
  if (others.length > 0)
    throw new Error(`its array has shape (${shape.join(', ')}); save one channel at one time`);
  return { channels: 1, times: 1, slices };
}

/** `resolution` is the first page's along x and y, and `samples` how many values each of its pixels has. */
export function parseDescription(
  description: string,
  resolution: readonly (number | undefined)[],
  samples: number,
): StackMetadata {
  if (description.startsWith('ImageJ=')) return fromImageJ(description, resolution);
  if (!/<(\w+:)?OME\b/.test(description)) return fromTifffile(description, samples);
  // OME counts a pixel's red, green and blue among the channels.
  const metadata = fromOme(description);
  return { ...metadata, channels: Math.ceil(metadata.channels / samples) };
}

/** The sides in the unit of the first. One that is not stated, or is in an unknown unit, is NaN. */
export const inOneUnit = (sides: readonly Length[]): number[] =>
  sides.map(
    ([value = Number.NaN, unit = ''], _, [[, first = '']]) =>
      value * (unit === first ? 1 : METRES[unit] / METRES[first]),
  );
