import { engineeringConstants } from '@ops/fe-conv';

export type Vector = readonly number[];
export type Stiffness = readonly Vector[];

/** The two axes of each row of a stiffness: xx, yy, zz, yz, xz, xy. */
const VOIGT = ['00', '11', '22', '12', '02', '01'].map((axes) => [...axes].map(Number));

export const dot = (a: Vector, b: Vector): number => a.reduce((sum, value, i) => sum + value * b[i], 0);

export const cross = (a: Vector, b: Vector): Vector => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

/** Three orthogonal unit vectors. The first is `polar` degrees from z, and `azimuth` degrees round it from x. */
export function frameAt(polar: number, azimuth: number): Vector[] {
  const [theta, phi] = [polar, azimuth].map((degrees) => (degrees * Math.PI) / 180);
  const outward = [Math.sin(theta) * Math.cos(phi), Math.sin(theta) * Math.sin(phi), Math.cos(theta)];
  const eastward = [-Math.sin(phi), Math.cos(phi), 0];
  return [outward, eastward, cross(outward, eastward)];
}

/** Young's modulus along the first vector of an orthonormal frame. */
export function modulusAlong(stiffness: Stiffness, frame: readonly Vector[]): number {
  // The frame's six unit strains in the cell's axes. The energies between them are the rotated stiffness.
  const strains = VOIGT.map(([i, j]) => {
    const [a, b] = [frame[i], frame[j]];
    return VOIGT.map(([p, q]) => (p === q ? a[p] * b[p] : a[p] * b[q] + a[q] * b[p]));
  });
  const stresses = strains.map((strain) => stiffness.map((row) => dot(row, strain)));
  const rotated = strains.map((strain) => stresses.map((stress) => dot(strain, stress)));
  return engineeringConstants(rotated).youngsModulus[0];
}

/** Young's modulus at every degree round a plane, clockwise from the axis that points up. */
export interface Section {
  right: string;
  up: string;
  moduli: number[];
}

export function sectionsOf(stiffness: Stiffness): Section[] {
  const round = (frame: (degrees: number) => ReturnType<typeof frameAt>): number[] =>
    Array.from({ length: 360 }, (_, degrees) => modulusAlong(stiffness, frame(degrees)));
  return [
    { right: 'x', up: 'y', moduli: round((degrees) => frameAt(90, 90 - degrees)) },
    { right: 'x', up: 'z', moduli: round((degrees) => frameAt(degrees, 0)) },
    { right: 'y', up: 'z', moduli: round((degrees) => frameAt(degrees, 90)) },
  ];
}
