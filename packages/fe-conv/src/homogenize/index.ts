import { type Call, operateAsync, type Signature } from '@ops/core/kernel';
import { type ElementOptions, MATERIAL_OPTIONS, type Material } from '../filters/material.js';
import { solveCpu } from './cpu/index.js';
import { solveGpu } from './gpu/index.js';
import type { Stopping } from './method.js';
import { checkProblem, type HomogenizeInputs } from './problem.js';

export interface HomogenizeOptions extends ElementOptions {
  /** The material of the voxels that are 0. Default: void. */
  background?: Material;
  /**
   * A load case is solved when its residual is at most this fraction of its load. Default: 1e-4. The GPU stops at 1e-6
   * at the latest, and the CPU at 1e-12.
   */
  tolerance?: number;
  /** Default: 2000. */
  maxIterations?: number;
  /** It is called for every iteration, counting from 1. On the GPU the calls come several at a time. */
  onProgress?(progress: { iteration: number; residual: number }): void;
  signal?: AbortSignal;
}

export interface Homogenized {
  /** 6 × 6, in the unit of the moduli. Voigt order xx, yy, zz, yz, xz, xy, with engineering shear strains. */
  stiffness: number[][];
  /** The slowest load case took this many iterations. */
  iterations: number;
  /** The largest ‖r‖ / ‖f‖ of a load case. */
  residual: number;
  /** If false, `stiffness` is only an upper bound. */
  converged: boolean;
}

const SIGNATURE: Signature = {
  name: 'homogenize',
  inputs: ['voxels'],
  options: [
    ...MATERIAL_OPTIONS,
    'voxelSize',
    'background',
    'tolerance',
    'maxIterations',
    'onProgress',
    'signal',
  ],
};

function checkStopping({ options }: Call): Stopping {
  return {
    tolerance: options.number('tolerance', 0, 1, 1e-4),
    maxIterations: options.integer('maxIterations', { min: 0, fallback: 2000 }),
  };
}

/** Computes the effective stiffness of a periodic cell of voxels. */
export function homogenize(inputs: HomogenizeInputs, options: HomogenizeOptions): Promise<Homogenized> {
  return operateAsync(SIGNATURE, inputs, options, async (call) => {
    const problem = checkProblem(call);
    const stopping = checkStopping(call);
    const onProgress = call.options.callback<HomogenizeOptions['onProgress']>('onProgress');
    const signal = call.options.signal('signal');
    signal?.throwIfAborted();

    const solve = (call.device.backend === 'cpu' ? solveCpu : solveGpu)(call, problem, stopping, signal);
    const residuals: number[] = [];
    for await (const residual of solve.residuals) {
      signal?.throwIfAborted();
      if (residuals.length > 0) onProgress?.({ iteration: residuals.length, residual });
      residuals.push(residual);
    }
    const iterations = residuals.length - 1;
    const residual = residuals[iterations];
    const energies = await solve.energies();
    signal?.throwIfAborted();

    const scale = problem.modulus / problem.voxels.size;
    const six = [0, 1, 2, 3, 4, 5];
    const stiffness = six.map((i) => six.map((l) => scale * energies[6 * Math.min(i, l) + Math.max(i, l)]));
    return { stiffness, iterations, residual, converged: residual <= stopping.tolerance };
  });
}
