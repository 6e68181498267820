import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isPlain } from "../../sandbox/shared/objects.ts";
import { WORLD_ID } from "./data-folder.ts";
import { SIGN_IT, withoutLicence } from "./licence.ts";
import type { Run } from "./run.ts";

const HOST = "127.0.0.1";
const CONFINE = new URL("confine.mjs", import.meta.url).href;
const LOG_KEPT = 20_000;

export interface Server {
  stop(): Promise<void>;
}

export const urlAt = (port: number): string => `http://${HOST}:${port}`;

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, HOST);
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Only the status tells: a Foundry that has refused its licence still answers at /join. */
async function stateAt(url: string): Promise<"open" | "unlicensed" | "waiting"> {
  const get = (path: string) => fetch(url + path, { redirect: "manual", signal: AbortSignal.timeout(5000) });
  try {
    const status: unknown = await (await get("/api/status")).json().catch(() => null);
    if (isPlain(status) && status.active === true) return "open";
    return (await get("/join")).headers.get("location")?.includes("/license") ? "unlicensed" : "waiting";
  } catch {
    return "waiting";
  }
}

/** Whatever Foundry would keep in its usual places then goes in this folder too, and not among the user's own data. */
function withHomeIn(folder: string): NodeJS.ProcessEnv {
  const home = join(folder, "home");
  mkdirSync(home, { recursive: true });
  return { ...process.env, HOME: home, USERPROFILE: home, LOCALAPPDATA: home, XDG_DATA_HOME: home };
}

/** Starts Foundry on a data folder, and resolves once the tests' world is open. If it throws, Foundry has stopped. */
export async function startFoundry(run: Run, folder: string, port: number, patience = 120_000): Promise<Server> {
  const { main, version } = run.installation;
  const flags = [`--dataPath=${folder}`, `--port=${port}`, `--world=${WORLD_ID}`];
  const offline = ["--noupnp", "--noupdate", "--noipdiscovery"];
  const child = spawn(run.node, ["--import", CONFINE, main, ...flags, ...offline], {
    cwd: folder,
    env: withHomeIn(folder),
    stdio: ["ignore", "pipe", "pipe", "ipc"],
  });
  const seen = { log: "", ended: "" };
  for (const output of [child.stdout, child.stderr]) {
    output?.on("data", (chunk: Buffer) => (seen.log = (seen.log + chunk.toString()).slice(-LOG_KEPT)));
  }
  const closed = once(child, "close").then(
    ([code, signal]) => (seen.ended = `stopped as it started (${String(code ?? signal)}).`),
    (error: unknown) => (seen.ended = `could not be started: ${String(error)}`),
  );
  const stop = async (): Promise<void> => {
    // Its data is about to be deleted, so it has nothing to save.
    child.kill("SIGKILL");
    await closed;
  };

  const deadline = Date.now() + patience;
  let fault = "";
  while (!fault) {
    const state = await stateAt(urlAt(port));
    if (state === "unlicensed" || /license verification failed/i.test(seen.log)) {
      fault = `did not accept the licence in ${run.licence}.\n${SIGN_IT}`;
    } else if (seen.ended) fault = seen.ended;
    else if (state === "open") return { stop };
    else if (Date.now() > deadline) fault = `did not open the tests' world in ${patience / 1000} seconds.`;
    else await sleep(200);
  }
  await stop();
  const lines = withoutLicence(seen.log, run.licence).trimEnd().split("\n").slice(-20).join("\n");
  throw new Error(`Foundry ${version} ${fault}\n${lines ? `Its last words:\n${lines}` : "It printed nothing."}`);
}
