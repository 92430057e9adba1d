// What is known of a window of frames, from `firstFrame` on, in one array of words: a bit for each pair of them, and
// one for each of their slots.

const WINDOW = 64u;
const OUTSIDE = 2 * WINDOW; // the word that says whether an edge leaves the window
const SLOT_WORDS = OUTSIDE + 1;
