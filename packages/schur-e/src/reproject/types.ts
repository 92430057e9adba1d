import type { FloatType } from '@ops/core';
import type { Cameras } from '../cameras.js';
import type { EdgeRules, Edges } from '../edges.js';

export interface ReprojectInputs<D extends FloatType = FloatType> extends Cameras<D>, Edges {}

/** The checked arguments, as both backends take them. Each backend checks the contents of the edges and intrinsics. */
export interface Reprojection extends ReprojectInputs {
  rules: EdgeRules;
}
