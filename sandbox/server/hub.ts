import type { WebSocket } from "ws";
import { type Data, isPlain } from "../shared/objects.ts";
import type { ServerMessage, Write } from "../shared/protocol.ts";
import { packIndexes, type System } from "./system.ts";
import type { World } from "./world.ts";

function send(socket: WebSocket, message: ServerMessage): void {
  socket.send(JSON.stringify(message));
}

function parse(text: string): Data {
  const request: unknown = JSON.parse(text);
  if (!isPlain(request)) throw new Error("A request is a JSON object.");
  return request;
}

/** The connected tabs. It takes their requests one at a time, and tells all of them of each write. */
export class Hub {
  readonly #users = new Map<WebSocket, string>();

  constructor(
    private readonly world: World,
    private readonly system: System,
    private readonly onWrites: (writes: Write[]) => void,
  ) {}

  get activeUsers(): string[] {
    return [...new Set(this.#users.values())];
  }

  join(socket: WebSocket, userId: string): void {
    this.#announce(userId, true);
    this.#users.set(socket, userId);
    const { world, system, activeUsers } = this;
    const { manifest } = system;
    send(socket, { type: "welcome", manifest, world: world.data, packIndexes: packIndexes(system), activeUsers });
    socket.on("message", (message: Buffer) => {
      this.#answer(socket, userId, message.toString());
    });
    socket.on("error", () => {
      socket.terminate();
    });
    socket.on("close", () => {
      this.#users.delete(socket);
      this.#announce(userId, false);
    });
  }

  /** A user with several tabs arrives with the first and leaves with the last. */
  #announce(userId: string, active: boolean): void {
    if (this.activeUsers.includes(userId)) return;
    for (const socket of this.#users.keys()) send(socket, { type: "presence", userId, active });
  }

  #answer(sender: WebSocket, userId: string, text: string): void {
    let requestId = 0;
    try {
      const request = parse(text);
      requestId = Number(request.requestId);
      if (request.type === "ping") send(sender, { type: "pong", requestId });
      else this.#publish(this.world.perform(request.operation, userId), sender, requestId);
    } catch (error) {
      send(sender, { type: "refused", requestId, reason: error instanceof Error ? error.message : String(error) });
    }
  }

  #publish(writes: Write[], sender: WebSocket, requestId: number): void {
    for (const write of writes) {
      for (const socket of this.#users.keys()) {
        send(socket, { type: "written", write, ...(socket === sender && write === writes[0] && { requestId }) });
      }
    }
    this.onWrites(writes);
  }
}
