import type { WebSocket } from "ws";
import { type Data, isPlain } from "../shared/objects.ts";
import type { ServerMessage, Write } from "../shared/protocol.ts";
import { packIndexes, type System } from "./system.ts";
import type { World } from "./world.ts";

function send(socket: WebSocket, message: ServerMessage): void {
  socket.send(JSON.stringify(message));
}

/** Far beyond any document, and far short of what would overflow the stack when the world is copied or saved. */
const DEEPEST = 100;

/** JSON.parse takes both `1e999` and any depth, though neither can be written back. */
function assertStorable(value: unknown, depth = 0): void {
  if (depth > DEEPEST) throw new Error(`A request nests at most ${DEEPEST} deep.`);
  if (typeof value === "number" && !Number.isFinite(value)) throw new Error("A request's numbers are finite.");
  if (typeof value === "object" && value) for (const child of Object.values(value)) assertStorable(child, depth + 1);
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
      assertStorable(request);
      if (request.type === "ping") send(sender, { type: "pong", requestId });
      else this.#perform([request.operation].flat(), userId, sender, requestId);
    } catch (error) {
      send(sender, { type: "refused", requestId, reason: error instanceof Error ? error.message : String(error) });
    }
  }

  /** A batch that is refused halfway keeps what came before, since that Foundry takes it back is unconfirmed. */
  #perform(operations: unknown[], userId: string, sender: WebSocket, requestId: number): void {
    if (operations.length === 0) throw new Error("A write has at least one operation.");
    const done: Write[][] = [];
    try {
      for (const operation of operations) done.push(this.world.perform(operation, userId));
    } finally {
      const asked = done.flatMap((writes) => writes.slice(0, 1));
      for (const write of asked.slice(1)) write.batched = true;
      this.#publish(asked, done.length === operations.length ? { sender, requestId } : undefined);
      for (const write of done.flatMap((writes) => writes.slice(1))) this.#publish([write]);
    }
  }

  #publish(writes: Write[], answer?: { sender: WebSocket; requestId: number }): void {
    if (writes.length === 0) return;
    for (const socket of this.#users.keys()) {
      send(socket, { type: "written", writes, ...(socket === answer?.sender && { requestId: answer.requestId }) });
    }
    this.onWrites(writes);
  }
}
