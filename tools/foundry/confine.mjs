// Node loads this into Foundry's process before Foundry itself, whose files it leaves as they are.
import { Server } from "node:net";

const HOST = "127.0.0.1";

const listen = Reflect.get(Server.prototype, "listen");

/**
 * Foundry has no option for the address that it listens on, and the tests' users have no passwords.
 * @param {unknown[]} args
 * @returns {unknown[]}
 */
function onLoopback([first, ...rest]) {
  if (typeof first === "object" && first && "port" in first) return [{ ...first, host: HOST }, ...rest];
  const isPort = typeof first === "number" || (typeof first === "string" && /^\d+$/.test(first));
  if (!isPort) return [first, ...rest];
  return [first, HOST, ...rest.filter((arg) => typeof arg === "number" || typeof arg === "function")];
}

/**
 * @this {Server}
 * @param {unknown[]} args
 */
Server.prototype.listen = function (...args) {
  Reflect.apply(listen, this, onLoopback(args));
  return this;
};

// However the tests end, even if they are killed, Foundry ends with them.
process.on("disconnect", () => process.exit(1));
process.channel?.unref();
