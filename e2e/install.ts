import { createSetupLink } from "@/lib/server/accounts/create-link";
import { claimtrailJson } from "@/test/cli";
import { switchToNewInstall } from "@/test/database";
import { POSTGRES_SERVER } from "@/test/postgresql";
import { startServer } from "@/test/server";
import { startBalancer } from "./balancer";
import { emptyInstall } from "./empty-install";

/** A new install, served by the built product. On PostgreSQL it has two web processes and two workers. */
export async function startInstall() {
  const { remove } = await switchToNewInstall();
  const data = process.env.CLAIMTRAIL_DATA!;
  const servers = [await startServer(data)];
  if (POSTGRES_SERVER) servers.push(await startServer(`${data}/second`));
  const balancer = POSTGRES_SERVER ? await startBalancer(servers.map(({ port }) => port)) : undefined;
  const url = `http://127.0.0.1:${(balancer ?? servers[0]).port}`;
  return {
    async forTest() {
      const logged = servers.map((server) => server.log().length);
      return {
        url,
        data,
        setupLink: url + (await createSetupLink()),
        /** Runs a command on this install, and gives its JSON. */
        cli: (...args: string[]) => claimtrailJson(args, data),
        log: () => servers.map((server, index) => server.log().slice(logged[index])).join(""),
      };
    },
    async stop() {
      await Promise.all([balancer?.stop(), ...servers.map((server) => server.stop())]);
      await remove();
    },
  };
}

type Running = Awaited<ReturnType<typeof startInstall>>;
export type Install = Awaited<ReturnType<Running["forTest"]>>;

/** Starting a server and warming it up costs more than most tests do, so a worker's tests take turns on one. */
export class SharedInstall {
  private running?: Running;

  /** An install with no people, teams or patents. Ids go on from where the last test left them. */
  async next(): Promise<Install> {
    if (this.running) await emptyInstall();
    this.running ??= await startInstall();
    return this.running.forTest();
  }

  /** The next test gets a new server, which inherits the environment as it is then. */
  async stop() {
    await this.running?.stop();
    this.running = undefined;
  }
}
