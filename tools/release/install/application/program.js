import { warpOn } from './warp.js';

warpOn('auto').then((result) => console.log(JSON.stringify(result)));
