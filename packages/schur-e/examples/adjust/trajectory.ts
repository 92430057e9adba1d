import { OpsError } from '@ops/core';
import type { Pose } from '../../src/pose.js';

const TUM_COLUMNS = ['timestamp', 'tx', 'ty', 'tz', 'qx', 'qy', 'qz', 'qw'];
const POSE_COLUMNS = TUM_COLUMNS.slice(1);
const NUMBER = /^[+-]?((\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?|nan|inf(inity)?)$/i;
/** A spreadsheet's #N/A or #REF! is a bad value, not a comment. */
const COMMENT = /#(?!N\/A|[A-Z/0]+[!?]).*/;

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

/** The names in a line or a comment, if those of a pose are among them. */
function headerOf(line: string): string[] | undefined {
  const withoutUnits = line.toLowerCase().replace(/#|\[[^[\]]*\]|\([^()]*\)/g, '');
  const names = fieldsOf(withoutUnits).map((name) => name.replace(/^[xyz]$/, 't$&'));
  return POSE_COLUMNS.every((name) => names.includes(name)) ? names : undefined;
}

/** A header may add columns, or put qw first. One in TUM's order that does not fit the rows just has other words in it. */
function columnsOf(header: string[], firstRow: readonly string[]): string[] {
  const inTumOrder = header.join(' ').includes(POSE_COLUMNS.join(' '));
  return inTumOrder && header.length !== firstRow.length ? TUM_COLUMNS : header;
}

function poseOf(fields: readonly string[], columns: readonly string[], place: string): Pose {
  if (fields.length !== columns.length)
    refuse(`${place}: expected ${columns.length} values (${columns.join(' ')}), but found ${fields.length}`);
  const [, tx, ty, tz, qx, qy, qz, qw] = TUM_COLUMNS.map((name) => {
    const field = fields[columns.indexOf(name)] ?? '0';
    if (NUMBER.test(field) && Number.isFinite(Number(field))) return Number(field);
    return refuse(`${place}: ${name} must be a finite number, but is '${field.slice(0, 40)}'`);
  });
  // Scaled first, since the length of a huge quaternion overflows, and that of a tiny one is coarse.
  const largest = Math.max(...[qx, qy, qz, qw].map(Math.abs));
  if (largest === 0) refuse(`${place}: the quaternion is zero, which is no rotation`);
  const [x, y, z, w] = [qx, qy, qz, qw].map((part) => part / largest);
  const length = Math.hypot(x, y, z, w);
  return { t: [tx, ty, tz], q: [x / length, y / length, z / length, w / length] };
}

/** The camera-to-world poses of a TUM trajectory. A title and a header may come before the first row. */
export function parseTrajectory(text: string, file: string): Pose[] {
  const poses: Pose[] = [];
  let columns = TUM_COLUMNS;
  text.split(/\r\n?|\n/).forEach((line, index) => {
    const fields = fieldsOf(line.replace(COMMENT, ''));
    if (poses.length === 0 && !isRow(fields)) {
      columns = headerOf(line) ?? columns;
    } else if (fields.length > 0) {
      if (poses.length === 0) columns = columnsOf(columns, fields);
      poses.push(poseOf(fields, columns, `${file}, line ${index + 1}`));
    }
  });
  if (poses.length === 0) refuse(`${file} has no rows of ${TUM_COLUMNS.join(' ')}, as UTF-8 text`);
  return poses;
}

/** A little over one lap of an oval, by a camera that pans to and fro. */
export function generateTrajectory(): Pose[] {
  return Array.from({ length: 33 }, (_, frame) => {
    const angle = (2 * Math.PI * frame) / 30;
    const pan = 0.4 * Math.sin(angle);
    const widening = 1 + frame / 300;
    return {
      t: [0.8 * widening * Math.sin(angle), 0.1 * Math.sin(2 * angle), 0.5 * widening * Math.cos(angle)],
      q: [0, Math.sin(pan / 2), 0, Math.cos(pan / 2)],
    };
  });
}
