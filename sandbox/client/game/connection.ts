import type { ClientRequest, Operation, ServerMessage, Welcome, Write } from "../../shared/protocol.ts";
import { seat } from "../core/seat.ts";
import { shell } from "../core/shell.ts";
import type { Document } from "../documents/document.ts";

interface Listener {
  written(write: Write): Document[];
  presence(userId: string, active: boolean): void;
  closed(): void;
}

const awaited = new Map<number, PromiseWithResolvers<Document[][]>>();
let socket: WebSocket | undefined;
let listener: Listener | undefined;
let lastRequest = 0;

/** What arrives while the world is still being built waits here. */
const backlog: ServerMessage[] = [];

export function connect(): Promise<Welcome> {
  const { promise, resolve, reject } = Promise.withResolvers<Welcome>();
  socket = new WebSocket(`ws://${location.host}/socket?seat=${seat.name}`);
  socket.addEventListener("message", ({ data }: MessageEvent<string>) => {
    const message = JSON.parse(data) as ServerMessage;
    if (message.type === "welcome") resolve(message);
    else handle(message);
  });
  socket.addEventListener("close", () => {
    const error = new Error("The sandbox's server is not running.");
    for (const request of [{ reject }, ...awaited.values()]) request.reject(error);
    awaited.clear();
    listener?.closed();
  });
  return promise;
}

export function listen(newListener: Listener): void {
  listener = newListener;
  backlog.splice(0).forEach(handle);
}

function handle(message: ServerMessage): void {
  if (!listener) backlog.push(message);
  else if (message.type === "presence") listener.presence(message.userId, message.active);
  else if (message.type !== "welcome") {
    const request = awaited.get(message.requestId ?? 0);
    awaited.delete(message.requestId ?? 0);
    if (message.type === "refused") {
      shell.notifyError(message.reason);
      request?.reject(new Error(message.reason));
      return;
    }
    const documents: Document[][] = [];
    for (const write of message.type === "written" ? message.writes : []) documents.push(listener.written(write));
    request?.resolve(documents);
  }
}

async function ask(request: ClientRequest): Promise<Document[][]> {
  if (socket?.readyState !== WebSocket.OPEN) throw new Error("The sandbox's server is not running.");
  const answer = Promise.withResolvers<Document[][]>();
  socket.send(JSON.stringify({ ...request, requestId: ++lastRequest }));
  awaited.set(lastRequest, answer);
  return answer.promise;
}

/** Sends the operations that change anything in one request, and answers with the documents of each. */
export async function sendWrites(all: Operation[]): Promise<Document[][]> {
  const operations = all.filter(({ data }) => data.length > 0);
  return operations.length > 0 ? ask({ type: "write", operation: operations }) : [];
}

/** Takes in all that the server has sent so far, and tells whether this client then waits for nothing. */
export async function isIdle(): Promise<boolean> {
  await ask({ type: "ping" });
  await new Promise((resolve) => setTimeout(resolve));
  return awaited.size === 0;
}

export async function fetchJson<T>(path: string): Promise<T> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path} could not be loaded: ${response.status} ${response.statusText}.`);
  return (await response.json()) as T;
}
