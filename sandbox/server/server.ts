import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { WebSocketServer } from "ws";
import type { WorldData, Write } from "../shared/protocol.ts";
import { type Generation, isSeat, seatPath, SEATS } from "../shared/seats.ts";
import { demoWorld } from "./demo-world.ts";
import { contentAt } from "./files.ts";
import { Hub } from "./hub.ts";
import { loadWorld, saveWorld } from "./storage.ts";
import type { System } from "./system.ts";
import { World } from "./world.ts";

const HOST = "127.0.0.1";

export interface SandboxOptions {
  system: System;
  generation: Generation;
  /** Any free one by default. */
  port?: number;
  /** Where the world is kept. Without one it lives in memory. */
  file?: string;
  /** Makes the world to start from when none is saved. The demo world by default. */
  world?: (system: System) => WorldData;
  /** Start afresh even if a world is saved. */
  reset?: boolean;
}

export interface Sandbox {
  url: string;
  world: WorldData;
  /** Every write since the server started, oldest first. */
  writes: Write[];
  activeUsers(): string[];
  close(): Promise<void>;
}

/** Another site that points its own name at this address still sends that name as the host. */
function isOwnHost({ headers, socket }: IncomingMessage): boolean {
  return [HOST, "localhost"].some((name) => headers.host === `${name}:${String(socket.localPort)}`);
}

function target({ url = "" }: IncomingMessage) {
  const [path = "", query] = url.split("?");
  return { path, seat: new URLSearchParams(query).get("seat") };
}

async function respond(request: IncomingMessage, response: ServerResponse, { system, generation }: SandboxOptions) {
  const { path, seat } = target(request);
  const refuse = (status: number, text: string) =>
    response.writeHead(status, { "content-type": "text/plain" }).end(text);
  if (!isOwnHost(request)) return refuse(403, `The sandbox answers only as ${HOST} or localhost.`);
  if (request.method !== "GET") return refuse(405, "The sandbox answers only GET.");
  if (path === "/") return response.writeHead(302, { location: seatPath("player") }).end();
  if (path === "/game" && !isSeat(seat)) return refuse(404, `The seats are ${Object.keys(SEATS).join(", ")}.`);
  const content = await contentAt(path, system, generation);
  if (!content) return refuse(404, "Not found.");
  const headers = { "cache-control": "no-cache", "x-content-type-options": "nosniff", "x-frame-options": "DENY" };
  return response.writeHead(200, { ...headers, "content-type": content.type }).end(content.body);
}

export async function startSandbox(options: SandboxOptions): Promise<Sandbox> {
  const { system, port = 0, file, reset, world = demoWorld } = options;
  const data = (file && !reset ? loadWorld(file) : null) ?? world(system);
  const writes: Write[] = [];
  const hub = new Hub(new World(data, system.manifest), system, (latest) => {
    writes.push(...latest);
    save(file, data);
  });

  const server = createServer((request, response) => {
    respond(request, response, options).catch((error: unknown) => response.writeHead(500).end(String(error)));
  });
  const sockets = new WebSocketServer({ noServer: true });
  server.on("upgrade", (request, stream, head) => {
    const { path, seat } = target(request);
    const isOwnPage = isOwnHost(request) && request.headers.origin === `http://${String(request.headers.host)}`;
    if (!isOwnPage || path !== "/socket" || !isSeat(seat)) {
      stream.on("error", () => stream.destroy()).end("HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n");
      return;
    }
    sockets.handleUpgrade(request, stream, head, (socket) => {
      hub.join(socket, SEATS[seat]._id);
    });
  });
  await once(server.listen(port, HOST), "listening");
  // Only now, so that a start which fails on its port has reset nothing.
  if (reset) save(file, data);

  return {
    url: `http://${HOST}:${(server.address() as AddressInfo).port}`,
    world: data,
    writes,
    activeUsers: () => hub.activeUsers,
    async close() {
      for (const socket of sockets.clients) socket.terminate();
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}

/** Play goes on in memory when the disk fails, and the next write saves everything. */
function save(file: string | undefined, world: WorldData): void {
  try {
    if (file) saveWorld(file, world);
  } catch (error) {
    console.error(`The world could not be saved to ${String(file)}: ${String(error)}`);
  }
}
