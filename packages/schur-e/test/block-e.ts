import { computeEQEt, computeEQEtSparse, computeEtv, computeEv, planBlockE } from '@ops/schur-e';

/** The plan and its products as one operator, which is how the cases record them. */
export async function blockE({ ii, jj, kk, values, q, v, w }, options) {
  const plan = await planBlockE({ ii, jj, kk }, options);
  const view = (tensor) => tensor.reshape(tensor.shape);
  try {
    const sparse = await computeEQEtSparse({ plan, values, q });
    return {
      blocks: view(plan.blocks),
      edgeBlocks: view(plan.edgeBlocks),
      patches: view(plan.patches),
      eqet: computeEQEt({ plan, values, q }),
      sparseBlocks: sparse.blocks,
      sparseValues: sparse.values,
      ev: computeEv({ plan, values, v }),
      etv: computeEtv({ plan, values, w }),
    };
  } finally {
    plan.dispose();
  }
}
