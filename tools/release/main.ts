/** `npm run package`: builds the system, and makes the two files of a release. */
import { parseArgs } from "node:util";
import npm from "../../package.json" with { type: "json" };
import system from "../../system.json" with { type: "json" };
import { SYSTEM_DIR } from "../build/system.ts";
import { messageOf } from "../errors.ts";
import { writeRelease } from "./archive.ts";
import { MANIFEST_FILE, releaseTag, releaseUrls, ZIP_FILE } from "./manifest.ts";
import { gitRemote, repositoryUrl } from "./repository.ts";

const RELEASE_DIR = "dist/release";
const USAGE = `Usage: npm run package -- [flags]
  --repository <owner>/<name>   the GitHub repository that publishes it (default: GITHUB_REPOSITORY, or the git remote)
  --tag <tag>                   the tag, which must be v${system.version} (default: the workflow's, or that one)
  --help                        show this`;

async function release(flags: { repository?: string; tag?: string }): Promise<void> {
  const { env } = process;
  const tag = releaseTag({ flag: flags.tag, env, versions: { system: system.version, npm: npm.version } });
  const urls = releaseUrls(repositoryUrl({ flag: flags.repository, env, remote: gitRemote(".") }), tag);
  await import("../build.ts");
  await writeRelease(SYSTEM_DIR, urls, RELEASE_DIR);
  console.log(`Made ${ZIP_FILE} and ${MANIFEST_FILE} in ${RELEASE_DIR}.`);
  console.log(`Once both are attached to the release ${tag} of ${urls.url}, Foundry installs it from`);
  console.log(`  ${urls.manifest}`);
}

try {
  const { values } = parseArgs({
    options: { repository: { type: "string" }, tag: { type: "string" }, help: { type: "boolean" } },
  });
  if (values.help) console.log(USAGE);
  else await release(values);
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
