import { isDecimal, type Line, linesOf, numbersOf, refuse } from './text.js';

/** One labelled or detected object, in the rectified camera's frame. */
export interface Label {
  /** Error messages name the label by this. */
  where: string;
  className: string;
  /** The height, the width and the length. */
  size: number[];
  bottomCentre: number[];
  rotationY: number;
  score: number | undefined;
  frame: number | undefined;
  trackId: number | undefined;
}

/** An object's fields run from its class to its rotation. */
const OBJECT_FIELDS = 15;
const FIRST_SIZE_FIELD = 8;
/** A result without a 3-D box has this for each coordinate, and -1 for each size. */
const NO_POSITION = -1000;
/** This also matches a score that is spelled wrongly, so that it is refused rather than skipped as a name. */
const SCORE_LIKE = /^[+-]?([\d.,]+(e[+-]?\d+)?|nan|inf(inity)?)$/i;

/** Reads a row of the object format, or of the tracking format, which puts a frame and a track before the class. */
function labelOf({ number, fields }: Line): Label | undefined {
  const where = `line ${number} of the labels`;
  const isTracking = fields.length > 2 && isDecimal(fields[0]) && !isDecimal(fields[2]);
  const classAt = isTracking ? 2 : 0;
  const className = fields[classAt];
  if (className.toLowerCase() === 'dontcare') return undefined;

  const end = classAt + OBJECT_FIELDS;
  const trailing = fields.slice(end);
  if (fields.length < end)
    refuse(`${where} must have at least ${end} fields between spaces, but has ${fields.length}`);
  if (trailing.length >= OBJECT_FIELDS - 1)
    refuse(`${where} has ${fields.length} fields, enough for two objects; give each a line of its own`);
  if (isDecimal(className) && trailing.length > 1)
    refuse(`${where} has a number for its class, so it may or may not begin with a frame; name the class`);

  const [frame, trackId] = numbersOf(where, fields.slice(0, classAt));
  const box = numbersOf(where, fields.slice(classAt + 1, end)).slice(FIRST_SIZE_FIELD - 1);
  const [size, bottomCentre, rotationY] = [box.slice(0, 3), box.slice(3, 6), box[6]];
  if (size.every((side) => side < 0) || bottomCentre.every((at) => at === NO_POSITION)) return undefined;
  if (size.some((side) => side < 0)) refuse(`${where} has a negative size: ${size.join(' ')}`);
  const [score] = SCORE_LIKE.test(trailing[0] ?? '') ? numbersOf(where, [trailing[0]]) : [];
  return { where, className, size, bottomCentre, rotationY, score, frame, trackId };
}

/** Reads the rows that have a 3-D box. */
export function readLabels(text: string): Label[] {
  return linesOf('labelText', text, /\s+/).flatMap((line) => labelOf(line) ?? []);
}
