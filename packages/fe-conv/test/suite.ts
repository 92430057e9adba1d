import * as fe from '@ops/fe-conv';

const costly = ['gyroid-24', 'strut-lattice', 'islands', 'cast-iron-crop', 'fiberform-33'].map(
  (name) => `homogenize-${name}`,
);

const table = (filtersOf) => (device, options) => ({ filters: filtersOf(device, options) });

async function homogenize(inputs, options) {
  const result = await fe.homogenize(inputs, options);
  if (!result.converged) throw new Error('homogenize did not converge');
  return result;
}

export const suite = {
  operators: {
    h8Types: (inputs, options) => ({ types: fe.h8Types(inputs, options) }),
    feConvR: fe.feConvR,
    feConvRBackward: fe.feConvRBackward,
    feConv: fe.feConv,
    feConvBackward: fe.feConvBackward,
    stiffnessFilters: table(fe.stiffnessFilters),
    loadFilters: table(fe.loadFilters),
    homogenize,
  },
  costly,
};
