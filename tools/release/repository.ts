import { spawnSync } from "node:child_process";

const GITHUB = "https://github.com";
const OWNER_AND_NAME = /^[a-z\d][\w-]*\/(?!\.+$)[\w.-]+$/i;
/** The https, ssh and scp-like forms of a remote. A user name or token before the host is left behind. */
const GITHUB_REMOTE =
  /^(?:(?:git\+)?(?:https?|ssh|git):\/\/)?(?:[^/]*@)?(?:www\.|ssh\.)?github\.com(?::\d+\/|[:/])(.+)$/i;
const ADVICE = "Name the one that publishes the release: npm run package -- --repository <owner>/<name>";

export interface RepositoryClues {
  flag?: string | undefined;
  env: NodeJS.ProcessEnv;
  /** The URL of the checkout's remote. */
  remote?: string | undefined;
}

function pageOf(path: string | undefined, server = GITHUB): string | undefined {
  const name = path?.replace(/\/$/, "").replace(/\.git$/, "");
  return name && OWNER_AND_NAME.test(name) ? `${server}/${name}` : undefined;
}

function refuse(cause: string): never {
  throw new Error(`${cause} ${ADVICE}`);
}

/** The web address of the repository that publishes the release. No message repeats a URL, which may hold a token. */
export function repositoryUrl({ flag, env, remote }: RepositoryClues): string {
  if (flag !== undefined) {
    return pageOf(GITHUB_REMOTE.exec(flag)?.[1] ?? flag) ?? refuse("--repository is not a GitHub repository.");
  }
  if (env.GITHUB_REPOSITORY) {
    return pageOf(env.GITHUB_REPOSITORY, env.GITHUB_SERVER_URL) ?? refuse("GITHUB_REPOSITORY is not <owner>/<name>.");
  }
  if (!remote) refuse("The manifest's URLs need a repository, and there is no GITHUB_REPOSITORY or git remote.");
  return pageOf(GITHUB_REMOTE.exec(remote)?.[1]) ?? refuse("The git remote is not a GitHub repository.");
}

/** The URL of `origin`, or of the only remote. */
export function gitRemote(folder: string): string | undefined {
  const git = (...args: string[]) => {
    const { status, stdout } = spawnSync("git", ["remote", ...args], { cwd: folder, encoding: "utf8" });
    return status === 0 ? stdout.trim() : undefined;
  };
  const names = git()?.split("\n").filter(Boolean) ?? [];
  return names.length ? git("get-url", names.length === 1 ? String(names[0]) : "origin") : undefined;
}
