// Finds a pose's columns in a table's header, by what EuRoC, ROS, pandas and people call them.

export const POSE_COLUMNS = ['tx', 'ty', 'tz', 'qx', 'qy', 'qz', 'qw'];

export interface Column {
  /** As the header has it. */
  title: string;
  /** One of `POSE_COLUMNS`, or 'rotation' for an Euler angle or a quaternion's part of unknown order. */
  role?: string;
  /** What a position is multiplied by to be in metres. */
  scale: number;
}

const METRES = new Map([
  ['m', 1],
  ['mm', 1e-3],
  ['cm', 1e-2],
  ['km', 1e3],
  ['ft', 0.3048],
]);
const POSITION = /^(p|t|pos|position|trans|translation|loc|location)$/;
const ROTATION = /^(q|quat|quaternion|r|rot|rotation|ori|orientation)$/;
const OTHER =
  /^(twist|linear|angular|v|vel|velocity|acc|acceleration|std|sigma|var|cov|covariance|err|error)$/;
const MAP_AXES = new Map([
  ['easting', 'x'],
  ['east', 'x'],
  ['northing', 'y'],
  ['north', 'y'],
  ['up', 'z'],
  ['height', 'z'],
  ['altitude', 'z'],
]);

/** `p_RS_R_x [m]` gives p, rs, r, x, m; `posX` and `qx` give two words each. */
const wordsOf = (title: string): string[] =>
  title
    .replace(/([a-z])([A-Z])\b/g, '$1 $2')
    .toLowerCase()
    .replace(/\b(p|t|q|r|pos|quat|rot)([xyzw])(?![a-z])/g, '$1 $2')
    .match(/[a-z\d]+/g) ?? [];

function columnOf(title: string): Column {
  const words = wordsOf(title);
  const scale = METRES.get(words.at(-1) ?? '') ?? 1;
  const named = wordsOf(title.replace(/\[[^[\]]*\]|\([^()]*\)/g, '')).filter((word) => !METRES.has(word));
  const last = named.pop() ?? '';
  const axis = MAP_AXES.get(last) ?? last;
  if (/^(roll|pitch|yaw|heading|omega|phi|kappa|q\d)$/.test(last)) return { title, role: 'rotation', scale };
  if (!/^[xyzw]$/.test(axis) || named.some((word) => OTHER.test(word))) return { title, scale };

  // The first word that says what it is decides: those after it name coordinate frames, as EuRoC's R does.
  const kind =
    named.find((word) => word.length > 1 && (POSITION.test(word) || ROTATION.test(word))) ?? named[0];
  if (kind === undefined) return { title, role: axis === 'w' ? 'qw' : `t${axis}`, scale };
  const prefix = POSITION.test(kind) ? 't' : ROTATION.test(kind) ? 'q' : undefined;
  return { title, role: prefix && prefix + axis, scale };
}

export function columnsOf(titles: readonly string[]): Column[] {
  const columns = titles.map(columnOf);
  // In a header of bare letters, the second x, y and z are the quaternion's.
  for (const axis of 'xyz') {
    const [, second] = columns.filter(({ title }) => title.toLowerCase() === axis);
    if (second) second.role = `q${axis}`;
  }
  // A column of TUM's own name, or a bare x, y or z, goes before one that only may be meant, such as rx or height.
  const isExact = ({ title, role }: Column): boolean =>
    [role, role?.slice(1)].includes(wordsOf(title)[0]) || wordsOf(title).slice(0, 2).join('') === role;
  const exact = new Set(columns.filter(isExact).map(({ role }) => role));
  for (const column of columns) if (exact.has(column.role) && !isExact(column)) column.role = undefined;
  // Whatever else it is called, only a quaternion has a w.
  const scalar = columns.find(({ title }) => wordsOf(title).at(-1) === 'w');
  if (scalar && !columns.some(({ role }) => role === 'qw')) scalar.role = 'qw';
  return columns;
}

export const hasPose = (columns: readonly Column[]): boolean =>
  POSE_COLUMNS.every((name) => columns.some(({ role }) => role === name));
