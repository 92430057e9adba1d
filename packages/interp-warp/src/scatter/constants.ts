import { THREADS } from '../constants.js';
import { TILE_COLUMNS } from '../tiles.js';

/** A destination tile is a square of gradImage with this side. */
export const DESTINATION = TILE_COLUMNS;
/** In workgroup memory a tile has a pixel of padding. Taps that miss the tile fall there, and so need no test. */
export const PITCH = DESTINATION + 2;
/** A tile's bounding box of sources takes this many words. */
export const BOX_WORDS = 4;
/** A thread of the gather takes one pixel, so a tile takes this many workgroups. */
export const STRIPS = (DESTINATION * DESTINATION) / THREADS;
/** Sources that spread over more destination tiles than this along an axis are published one by one. */
export const MAX_SPREAD = 8;
/** bins-fixed.wgsl has a thread for each channel of each destination tile, and so takes this many channels. */
export const FEW_CHANNELS = THREADS / (MAX_SPREAD * MAX_SPREAD);
