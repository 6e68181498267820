export const MANIFEST_FILE = "system.json";
export const ZIP_FILE = "ultenor.zip";

export interface ReleaseUrls {
  url: string;
  manifest: string;
  download: string;
}

export interface TagClues {
  flag?: string | undefined;
  env: NodeJS.ProcessEnv;
  /** The versions in system.json and in package.json. */
  versions: { system: string; npm: string };
}

/** The release's tag, which is always `v` and the version. */
export function releaseTag({ flag, env, versions }: TagClues): string {
  if (versions.system !== versions.npm) {
    throw new Error(`system.json is version ${versions.system} and package.json is ${versions.npm}. Make them agree.`);
  }
  const expected = `v${versions.system}`;
  const tag = flag ?? (env.GITHUB_REF_TYPE === "tag" ? env.GITHUB_REF_NAME : undefined) ?? expected;
  if (tag !== expected) {
    throw new Error(`The tag "${tag}" disagrees with version ${versions.system}, whose tag is ${expected}.`);
  }
  return tag;
}

/** Foundry looks for updates at `manifest`, so that one follows the latest release while `download` stays put. */
export const releaseUrls = (repository: string, tag: string): ReleaseUrls => ({
  url: repository,
  manifest: `${repository}/releases/latest/download/${MANIFEST_FILE}`,
  download: `${repository}/releases/download/${tag}/${ZIP_FILE}`,
});
