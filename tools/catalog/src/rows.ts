import type { Row } from '@ops/testing/bench';
import { rows as feConv } from '../node_modules/@ops/fe-conv/bench/rows.js';
import { rows as interpWarp } from '../node_modules/@ops/interp-warp/bench/rows.js';
import { rows as roiawarePool3d } from '../node_modules/@ops/roiaware-pool3d/bench/rows.js';
import { rows as schurE } from '../node_modules/@ops/schur-e/bench/rows.js';
import { rows as splineConv } from '../node_modules/@ops/spline-conv/bench/rows.js';

export const rows: readonly Row[] = [...interpWarp, ...roiawarePool3d, ...splineConv, ...feConv, ...schurE];
