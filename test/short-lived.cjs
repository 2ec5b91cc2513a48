// A preload for the tests' processes. None lives long enough to repay the optimising of Prisma's WebAssembly, which
// takes half of a short command's time. NODE_OPTIONS cannot hold this flag itself.
require("node:v8").setFlagsFromString("--liftoff-only");
