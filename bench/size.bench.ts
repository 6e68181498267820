/** What a browser downloads: every script that the system ships, the forecast's worker included. */
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { SYSTEM_DIR } from "../tools/build/system.ts";
import type { Goal } from "./run.ts";

const MOST_KB = 150;

export default function bench(): Goal[] {
  const files = readdirSync(SYSTEM_DIR, { recursive: true, encoding: "utf8" })
    .filter((file) => /\.m?js$/.test(file))
    .map((file) => {
      const code = readFileSync(`${SYSTEM_DIR}/${file}`);
      return { file, KB: code.length / 1000, "gzipped KB": gzipSync(code, { level: 9 }).length / 1000 };
    });
  console.table(files);
  const total = files.reduce((sum, file) => sum + file["gzipped KB"], 0);
  return [
    {
      wanted: `shipped JavaScript under ${MOST_KB} KB gzipped`,
      measured: `${total.toFixed(1)} KB`,
      met: total < MOST_KB,
    },
  ];
}
