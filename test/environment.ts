import { existsSync, statfsSync } from "node:fs";
import path from "node:path";

const MEMORY = "/dev/shm";
const ROOM_BYTES = 8e9;

function hasRoomInMemory() {
  if (!existsSync(MEMORY)) return false;
  const { bavail, bsize } = statfsSync(MEMORY);
  return bavail * bsize > ROOM_BYTES;
}

/** For the runners' settings. The tests and every process that they start inherit it. */
export function prepareEnvironment() {
  // No test cuts the power, so none need wait for a disk.
  if (hasRoomInMemory()) process.env.TMPDIR ??= MEMORY;
  const preload = `--require ${JSON.stringify(path.resolve("test/short-lived.cjs"))}`;
  const { NODE_OPTIONS = "" } = process.env;
  if (!NODE_OPTIONS.includes(preload)) process.env.NODE_OPTIONS = `${NODE_OPTIONS} ${preload}`;
}
