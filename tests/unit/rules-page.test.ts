import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readLanguage } from "../../tools/build/system.ts";

const page = readFileSync("docs/rules.md", "utf8");

/** Every setting in Foundry's list has a name. These two are edited in windows of their own. */
const named = Object.keys(await readLanguage("en")).flatMap(
  (key) => /^ULTENOR\.Setting\.(\w+)\.name$/.exec(key)?.[1] ?? [],
);
const settings = new Set([...named, "tableFigures", "duelFumbles"]);

/** They change what is shown or asked, and no rule. */
const OF_THE_SCREEN = ["actionBar", "confirmWounds", "faceMovement", "hideNpcs", "tokenSight"];

test("the rules page names every setting that changes a rule, and no other key", () => {
  const quoted = new Set([...page.matchAll(/`([a-z]+(?:[A-Z][a-z]+)*)`/g)].map(([, key]) => key));
  expect([...quoted].sort()).toEqual([...settings].filter((key) => !OF_THE_SCREEN.includes(key)).sort());
});

test("no other page labels a house ruling of its own", () => {
  const others = readdirSync("docs").filter((name) => name.endsWith(".md") && name !== "rules.md");
  expect(
    others.filter((name) => /\*\*house:?\*\*|\(house default\)|⚙/i.test(readFileSync(`docs/${name}`, "utf8"))),
  ).toEqual([]);
});
