import { OpsError } from '@ops/core';
import type { Pose } from '@ops/synthetic/pose';
import { parseText, type UserFile, type Warn } from '../files.js';
import { type Column, columnsOf, hasPose, POSE_COLUMNS } from './header.js';
import { type Layout, quaternionLayout, TUM, UNNAMED_LAYOUTS } from './rows.js';

export interface Trajectory {
  /** Camera-to-world, in metres. */
  poses: Pose[];
  /** A reason to think that the columns are not the ones assumed. */
  warning?: string;
}

const NUMBER = /^[+-]?((\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?|nan|inf(inity)?)$/i;
/** A spreadsheet's #N/A or #REF! is a bad value, not a comment. */
const COMMENT = /#(?!N\/A|[A-Z/0]+[!?]).*/;

/** A longer line is not worth the time that its titles would take. */
const MAX_HEADER_LENGTH = 2 ** 16;

function refuse(problem: string): never {
  throw new OpsError('format', problem);
}

/** Commas separate fields, unless each of them stands inside a number of its own, as its decimal mark. */
function fieldsOf(line: string): string[] {
  const split = (field: RegExp): string[] =>
    (line.match(field) ?? []).map((text) => text.replaceAll('"', '').trim());
  const pointed = (field: string): string => field.replace(/^([+-]?\d+),(\d+(e[+-]?\d+)?)$/i, '$1.$2');
  const spaced = split(/"[^"]*"|[^\s;"]+/g).map(pointed);
  const fields = spaced.some((field) => field.includes(','))
    ? split(/"[^"]*"|[^\s;,"]+/g).map(pointed)
    : spaced;
  return fields.filter(Boolean);
}

/** Tells a row from a title. A row may be cut short, or have its numbers misspelt, and must not be skipped for that. */
function isRow(fields: readonly string[]): boolean {
  const count = (pattern: RegExp): number => fields.filter((field) => pattern.test(field)).length;
  return count(NUMBER) > fields.length / 2 || count(/\d/) >= POSE_COLUMNS.length;
}

/** The ways to read a line or a comment as a header: between separators, where a title may hold spaces, or word by word. */
function headersIn(line: string): Column[][] {
  if (line.length > MAX_HEADER_LENGTH) return [];
  const text = line.replace(/^[\s#%]+/, '').replaceAll('"', '');
  const separated = text.split(/[,;\t]/).map((title) => title.trim());
  while (separated.at(-1) === '') separated.pop();
  const words = text.match(/[^\s,;[(]+(\s?(\[[^[\]]*\]|\([^()]*\)))?/g) ?? [];
  return [separated, words].map(columnsOf);
}

function layoutOfHeader(header: readonly Column[], row: readonly string[], place: string): Layout {
  const scales = POSE_COLUMNS.map((name) => {
    const [column, rival] = header.filter(({ role }) => role === name);
    if (rival) refuse(`${place}: the header has two columns for ${name}: ${column.title} and ${rival.title}`);
    return column.scale;
  });
  const names = header.map(({ role = '' }) => (POSE_COLUMNS.includes(role) ? role : ''));
  // The time is not used, but a row of totals shows by having a word in its place.
  if (!names[0] && NUMBER.test(row[0])) names[0] = 'timestamp';
  return quaternionLayout(names, [scales[0], scales[1], scales[2]]);
}

/** A title may happen to have a word such as north in it. */
const namesColumns = (header: readonly Column[]): boolean =>
  header.filter(({ role }) => role).length >= 3 || header.some(({ role }) => role === 'qw');

/** From the header, if it names a pose's columns, and otherwise from the first row's length. */
function chooseLayout(headers: readonly Column[][], row: readonly string[], place: string): Layout {
  const complete = headers.filter(hasPose);
  const fitting = complete.findLast(({ length }) => length === row.length);
  if (fitting) return layoutOfHeader(fitting, row, place);
  // A header in TUM's order that does not fit the rows just has other words in it.
  const inTumOrder = (header: Column[]): boolean =>
    header.flatMap(({ role }) => role ?? []).join() === POSE_COLUMNS.join() &&
    header.every(({ scale }) => scale === 1);
  const reordered = complete.findLast((header) => !inTumOrder(header));
  if (reordered) return layoutOfHeader(reordered, row, place);

  const candidates = UNNAMED_LAYOUTS.filter(({ columns }) => columns.length === row.length);
  const layout =
    candidates.find((candidate) => typeof poseOf(row, candidate) !== 'string') ?? candidates[0] ?? TUM;
  const contradicts = (header: Column[]): boolean =>
    header.length === row.length &&
    namesColumns(header) &&
    header.some(({ role }, k) => role !== undefined && role !== layout.columns[k]);
  const partial = headers.findLast(contradicts);
  if (partial) {
    const missing = POSE_COLUMNS.filter((name) => !partial.some(({ role }) => role === name));
    refuse(`${place}: a pose is a position and a quaternion, but the header names no ${missing.join(', ')}`);
  }
  return layout;
}

/** The pose of a row, or else what is wrong with it. */
function poseOf(fields: readonly string[], layout: Layout): Pose | string {
  const { columns } = layout;
  if (fields.length !== columns.length)
    return `expected ${columns.length} values (${columns.map((name) => name || '-').join(' ')}), but found ${fields.length}`;
  const bad = fields.findIndex(
    (field, k) => columns[k] && !(NUMBER.test(field) && Number.isFinite(Number(field))),
  );
  if (bad >= 0) return `${columns[bad]} must be a finite number, but is '${fields[bad].slice(0, 40)}'`;
  const pose = layout.poseOf((name) => Number(fields[columns.indexOf(name)]));
  if (typeof pose === 'string') return pose;
  if (!pose.t.every(Number.isFinite)) return 'the position is too large';
  return pose.q.some((part) => part !== 0) ? pose : 'the quaternion is zero, which is no rotation';
}

function normalise({ t, q }: Pose): Pose {
  // Scaled first, since the length of a huge quaternion overflows, and that of a tiny one is coarse.
  const largest = Math.max(...q.map(Math.abs));
  const [x, y, z, w] = q.map((part) => part / largest);
  const length = Math.hypot(x, y, z, w);
  return { t, q: [x / length, y / length, z / length, w / length] };
}

function warningFor(poses: readonly Pose[], layout: Layout, firstRow: readonly string[]): string | undefined {
  if (poses.some(({ q }) => Math.abs(Math.hypot(...q) - 1) > 0.1))
    return 'its quaternions are not of length 1; if the columns were mistaken, name them in a header';
  // EuRoC counts nanoseconds, and TUM seconds.
  if (layout === TUM && /^\d{18,}$/.test(firstRow[0]))
    return "it is read as timestamp tx ty tz qx qy qz qw; if qw comes first, as in EuRoC's files, say so in a header";
  return undefined;
}

/** A title and a header may come before the first row. */
export function parseTrajectory(text: string): Trajectory {
  const lines = text.split(/\r\n?|\n/);
  const rows = lines.map((line) => fieldsOf(line.replace(COMMENT, '')));
  const first = rows.findIndex(isRow);
  if (first < 0) refuse(`it has no rows of ${TUM.columns.join(' ')}, as UTF-8 text`);
  const layout = chooseLayout(lines.slice(0, first).flatMap(headersIn), rows[first], `line ${first + 1}`);

  const poses = rows.flatMap((fields, index) => {
    if (index < first || fields.length === 0) return [];
    const pose = poseOf(fields, layout);
    return typeof pose === 'string' ? refuse(`line ${index + 1}: ${pose}`) : pose;
  });
  return { poses: poses.map(normalise), warning: warningFor(poses, layout, rows[first]) };
}

export async function readTrajectory(file: UserFile, warn: Warn): Promise<Pose[]> {
  const { poses, warning } = await parseText(file, parseTrajectory);
  if (warning) warn(`${file.name}: ${warning}`);
  return poses;
}
