import { spawn } from "node:child_process";
import { once } from "node:events";

async function succeeds(command: string): Promise<boolean> {
  const started = performance.now();
  const [status] = await once(spawn(command, { shell: true, stdio: "inherit" }), "exit");
  const seconds = Math.round((performance.now() - started) / 1000);
  console.log(`${status === 0 ? "Passed" : "FAILED"} in ${seconds} s: ${command}`);
  return status === 0;
}

/** Runs the lanes side by side, and the commands of each in turn. If any command fails, so does this process. */
export async function runTogether(...lanes: string[][]): Promise<void> {
  const failed: string[] = [];
  await Promise.all(
    lanes.map(async (lane) => {
      for (const command of lane) if (!(await succeeds(command))) failed.push(command);
    }),
  );
  for (const command of failed) console.error(`FAILED: ${command}`);
  if (failed.length > 0) process.exitCode = 1;
}
