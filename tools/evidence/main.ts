/** `npm run evidence`. docs/foundry.md says what it checks. */
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { parse } from "yaml";
import { type Evidence, problemsWith, skeletonsFor, unconfirmedIn } from "./check.ts";
import { codeUses } from "./code.ts";
import { markupUses } from "./markup.ts";
import { byName } from "./use.ts";

const FILE = "docs/evidence.yaml";

const { values } = parseArgs({ options: { list: { type: "boolean" }, missing: { type: "boolean" } } });
const evidence = parse(readFileSync(FILE, "utf8")) as Evidence; // Its entries are checked below.
const used = byName([...codeUses(process.cwd()), ...markupUses(process.cwd())]);

if (values.list) {
  for (const [name, [first = "", ...more]] of used) {
    console.log(`${name}\t${first}${more.length > 0 ? ` and ${more.length} more` : ""}`);
  }
} else if (values.missing) process.stdout.write(skeletonsFor(evidence, used));
else {
  const problems = problemsWith(evidence, used);
  if (problems.length > 0) {
    console.error(`${problems.join("\n")}\n\n${FILE} is out of date. docs/foundry.md says how to add an entry.`);
    process.exitCode = 1;
  } else {
    console.log(`${FILE} covers all ${used.size} uses of Foundry. Unconfirmed on one version or both:`);
    console.log(unconfirmedIn(evidence).join(", ") || "none");
  }
}
