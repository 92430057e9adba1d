import { warpOn } from './warp.js';

warpOn('auto').then(({ values }) => document.body.append(values.join(', ')));
