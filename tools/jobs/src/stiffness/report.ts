import type { EngineeringConstants } from '@ops/fe-conv';
import type { Stiffness } from './directions.js';

const COMPONENTS = ['xx', 'yy', 'zz', 'yz', 'xz', 'xy'];
const COLUMN = 13;

/** At most `digits` significant digits, with an exponent where moduli in pascals would be unreadable. */
export function formatNumber(value: number, digits = 6): string {
  const rounded = Number(value.toPrecision(digits));
  const isPlain = rounded === 0 || (Math.abs(rounded) >= 1e-4 && Math.abs(rounded) < 1e6);
  return isPlain ? String(rounded) : rounded.toExponential();
}

/** What is below float32's resolution of the largest entry is shown as 0, so that the matrix's pattern shows. */
export function formatStiffness(stiffness: Stiffness): string {
  const resolution = 1e-6 * Math.max(...stiffness.flat().map(Math.abs));
  const line = (label: string, cells: readonly string[]): string =>
    label.padEnd(9) + cells.map((cell) => cell.padStart(COLUMN)).join('');
  const rows = stiffness.map((row, i) =>
    line(
      `  ${COMPONENTS[i]}`,
      row.map((entry) => formatNumber(Math.abs(entry) < resolution ? 0 : entry)),
    ),
  );
  return [line('stiffness', COMPONENTS), ...rows].join('\n');
}

export function formatConstants({ youngsModulus, shearModulus, poissonRatio }: EngineeringConstants): string {
  const planes = COMPONENTS.slice(3);
  const list = (symbol: string, names: readonly string[], values: readonly number[]): string =>
    values.map((value, k) => `${symbol}_${names[k]} ${formatNumber(value, 5)}`).join(', ');
  return [
    `Young    ${list('E', ['x', 'y', 'z'], youngsModulus)}`,
    `shear    ${list('G', planes, shearModulus)}`,
    `Poisson  ${list('nu', planes, poissonRatio)}`,
  ].join('\n');
}
