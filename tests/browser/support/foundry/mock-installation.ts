import { chmodSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export const MOCK_KEY = "MOCK0000MOCK1111MOCK2222";

/** Lays out a folder as Foundry's installer would, with a `main.js` of ours. Nothing of Foundry's is in it. */
export function mockInstallation(folder: string, { generation = 13, build = 351, layout = "", main = "" } = {}) {
  const app = join(folder, layout);
  mkdirSync(app, { recursive: true });
  writeFileSync(join(app, "package.json"), JSON.stringify({ type: "module", release: { generation, build } }));
  writeFileSync(join(app, "main.js"), main);
  return folder;
}

/** A user data folder with a made-up licence, and the path of that file. */
export function mockLicence(folder: string, licence: object = { license: MOCK_KEY, signature: "a-made-up-signature" }) {
  mkdirSync(join(folder, "Config"), { recursive: true });
  mkdirSync(join(folder, "Data"), { recursive: true });
  writeFileSync(join(folder, "Config", "license.json"), JSON.stringify(licence));
  return join(folder, "Config", "license.json");
}

/** A shim that leads to this Node, and gives it another version's name. */
export function mockNode(folder: string, version: string) {
  const file = join(folder, `node-${version}`);
  writeFileSync(file, `#!/bin/sh\necho "v${version} ${process.execPath}"\n`);
  chmodSync(file, 0o755);
  return file;
}
