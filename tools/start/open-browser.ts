import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout } from "node:timers/promises";

const OPENERS: Partial<Record<NodeJS.Platform, string[]>> = {
  darwin: ["open"],
  win32: ["rundll32", "url.dll,FileProtocolHandler"],
};

/** Does nothing where there is no browser to open: the addresses are printed anyway. */
export async function openInBrowser(url: string): Promise<void> {
  const [command = "xdg-open", ...args] = OPENERS[process.platform] ?? [];
  const opener = spawn(command, [...args, url], { stdio: "ignore", detached: true });
  opener.unref();
  // Waiting keeps the tabs in order. An opener that becomes the browser never exits.
  await Promise.race([once(opener, "exit").catch(() => null), setTimeout(2000)]);
}
