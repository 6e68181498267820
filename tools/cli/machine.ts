import { homedir } from "node:os";
import { posix, win32 } from "node:path";

/** What decides where a user's folders are. */
export interface Machine {
  platform: NodeJS.Platform;
  home: string;
  env: NodeJS.ProcessEnv;
}

export const thisMachine = (): Machine => ({ platform: process.platform, home: homedir(), env: process.env });

/** The folder in which the application `name` keeps a user's data. */
export function applicationFolder({ platform, home, env }: Machine, name: string): string {
  const paths = platform === "win32" ? win32 : posix;
  const chosen = (path = "") => (paths.isAbsolute(path) ? path : undefined);
  if (platform === "win32") return paths.join(chosen(env.LOCALAPPDATA) ?? paths.join(home, "AppData/Local"), name);
  if (platform === "darwin") return paths.join(home, "Library/Application Support", name);
  return paths.join(chosen(env.XDG_DATA_HOME) ?? paths.join(home, ".local/share"), name);
}
