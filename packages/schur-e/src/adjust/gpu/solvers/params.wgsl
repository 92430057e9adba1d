// The linear solvers take few parameters, since the host writes them for each of hundreds of steps.

struct Params { freeFrames: u32, pairs: u32, iteration: u32, step: u32 }

var<uniform> params: Params;
