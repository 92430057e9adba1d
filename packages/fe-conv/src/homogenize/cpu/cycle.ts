import { CHANNELS } from '../../filters/element.js';
import type { Triple } from '../../grid.js';
import { BOTTOM_SWEEPS } from '../method.js';
import type { Field, Matrix } from './matrix.js';
import { Transfer } from './transfer.js';

/** Writes an approximate solution to `u`. */
export type Cycle = (load: Field, u: Field) => void;

/** Builds the V-cycle from a matrix down through the coarser sizes. */
export function cycleOf(matrix: Matrix, [coarseSize, ...coarser]: Triple[]): Cycle {
  const residual = matrix.field();
  const residualOf = (load: Field, u: Field): Field => {
    matrix.multiply(u, residual);
    matrix.eachNode((first) => {
      for (let at = first; at < first + CHANNELS; at++) residual[at] = load[at] - residual[at];
    });
    return residual;
  };
  if (!coarseSize) {
    return (load, u) => {
      matrix.relax(load, u.fill(0));
      for (let sweep = 1; sweep < BOTTOM_SWEEPS; sweep++) matrix.relax(residualOf(load, u), u);
    };
  }

  const transfer = new Transfer(matrix, coarseSize);
  const coarse = transfer.coarsen();
  const [coarseLoad, correction] = [coarse.field(), coarse.field()];
  const coarseCycle = cycleOf(coarse, coarser);
  return (load, u) => {
    matrix.relax(load, u.fill(0));
    transfer.restrict(residualOf(load, u), coarseLoad);
    coarseCycle(coarseLoad, correction);
    transfer.prolong(correction, u);
    matrix.relax(residualOf(load, u), u);
  };
}
