import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { afterAll, expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { problemsWith, skeletonsFor, unconfirmedIn } from "../../tools/evidence/check.ts";
import { codeUses } from "../../tools/evidence/code.ts";
import { markupUses } from "../../tools/evidence/markup.ts";
import { byName } from "../../tools/evidence/use.ts";

/** A tiny system, with made-up typings where the real ones would be. */
const FILES = {
  "tsconfig.json": `{ "compilerOptions": { "strict": true, "lib": ["es5"], "types": ["fvtt-types"] }, "include": ["module"] }`,
  "node_modules/fvtt-types/index.d.ts": `
    declare class Thing { inherited: number; describe(options: Thing.Options): string }
    declare namespace Thing { interface Options { brief: boolean } }
    declare class Widget extends Thing { own: number; draw(): void; onlyInTypes: string }
    declare const Hooks: { on(name: string, run: () => void): void };
    declare const CONFIG: { Widget: { size: number } };
    declare const CONST: object;
    declare class Settings { get(scope: string, key: string): unknown }
    declare const game: { settings: Settings };
    declare namespace foundry.utils { function tidy(): void }
    interface Math { nudge(): number }`,
  "module/main.ts": `
    const { tidy } = foundry.utils;
    export class Ours extends Widget {
      static DEFAULT_OPTIONS = { window: { resizable: true }, actions: { ours: 1 } };
      mine: Widget["onlyInTypes"] = "";
      draw() { const { own } = this; return [own, this.inherited, this.mine, this.describe({ brief: true })]; }
      _untyped() { tidy(); }
    }
    /** @foundry Visitor */
    interface Guest { greet(): void }
    export function run(guest: Guest, computed: string, root: { querySelector(selector: string): void }) {
      guest.greet();
      for (const hook of ["first", "second"] as const) Hooks.on(hook, () => Math.max(Math.nudge(), 1));
      Hooks.on(computed, () => (CONFIG.Widget.size = (CONST as { LATER: number }).LATER));
      game.settings.get("core", "mode" as string);
      game.settings.get("ultenor", "ours");
      root.querySelector(".ultenor-row .row[data-item-id]");
      return (new Widget() as { hidden?: boolean }).hidden;
    }`,
  "templates/sheet.hbs": `<rich-text class="ultenor-a {{b}} flexrow" data-ours="1">{{#if (not c)}}{{localize d}}{{/if}}</rich-text>`,
  "styles/sheet.css": `/* .none */ .ultenor .frame:not(:focus-within) { color: var(--core-ink, var(--ultenor-ink)); }`,
  "system.json": `{ "id": "x", "packs": [{ "name": "a" }], "documentTypes": { "Actor": { "hero": { "htmlFields": ["a"] } } } }`,
};

const root = mkdtempSync(join(tmpdir(), "ultenor-evidence-"));
function write(path, text) {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), text);
}
for (const [path, text] of Object.entries(FILES)) write(path, text);
afterAll(() => rmSync(root, { recursive: true }));

const sources = {
  old: { repository: "a/old", commit: "1", versions: [13] },
  wide: { repository: "a/wide", commit: "2", versions: [13, 14] },
};

test("finds what code uses of Foundry, and nothing of its own", () => {
  expect([...byName(codeUses(root)).keys()]).toEqual(
    `ApplicationV2{actions}, ApplicationV2{window.resizable}, CONFIG.Widget.size, CONST.LATER, Hooks, Hooks#on, Math#nudge, Settings#get,
    Thing#describe,
    Thing#inherited, Thing{brief}, Visitor#greet, Widget, Widget#_untyped, Widget#draw, Widget#hidden, Widget#own,
    attribute data-item-id, foundry.utils.tidy, game.settings, hook (computed), hook first, hook second, selector .row,
    setting core.mode`.split(/,\s+/),
  );
});

test("finds what templates, styles and the manifest use", () => {
  expect([...byName(markupUses(root)).keys()]).toEqual(
    `element rich-text, helper localize, helper not, manifest documentTypes.Actor.*.htmlFields, manifest id,
    manifest packs.name, selector .flexrow, selector .frame, variable --core-ink`.split(/,\s+/),
  );
});

test.each([
  [{ both: "wide a.mjs" }, null],
  [{ v13: "old a.mjs", v14: "unconfirmed. Nothing breaks without it." }, null],
  [{ v13: "https://github.com/foundryvtt/foundryvtt/issues/1", v14: "unused. Only v13 has it." }, null],
  [{ v13: "old a.mjs" }, "A on v14 has neither evidence nor a way to cope."],
  [{ both: "old a.mjs" }, "A on v14 cites old, which doesn't run there."],
  [{ v13: "unconfirmed", v14: "wide a.mjs" }, "A on v13 doesn't say how we cope."],
  [{ v13: "nobody a.mjs", v14: "wide a.mjs" }, `A on v13 cites "nobody a.mjs", which is no listed source's file.`],
])("judges the entry %j", (entry, problem) => {
  expect(problemsWith({ sources, uses: { A: entry } }, new Map([["A", ["a.ts:1"]]]))).toEqual(problem ? [problem] : []);
});

test("a skeleton is YAML, and doesn't pass until it is filled in", () => {
  const used = byName(["A#b", "A{c}", "selector #d"].map((name) => ({ name, where: "a.ts:1" })));
  const { uses } = parse(`uses:\n${skeletonsFor({ sources, uses: {} }, used)}`);
  expect(Object.keys(uses)).toEqual([...used.keys()]);
  expect(problemsWith({ sources, uses }, used)).toHaveLength(6);
});

test("lists what is unconfirmed on either version", () => {
  const uses = { A: { both: "wide a.mjs" }, B: { v13: "old a.mjs", v14: "unconfirmed. Harmless." } };
  expect(unconfirmedIn({ sources, uses })).toEqual(["B"]);
});

test("the command passes on a full file, and fails on a missing entry or a stale one", () => {
  const command = [createRequire(import.meta.url).resolve("tsx/cli"), resolve("tools/evidence/main.ts")];
  const check = (names) => {
    const uses = Object.fromEntries(names.map((name) => [name, { both: "wide a.mjs" }]));
    write("docs/evidence.yaml", stringify({ sources, uses }));
    return spawnSync(process.execPath, command, { cwd: root, encoding: "utf8" });
  };
  const names = [...byName([...codeUses(root), ...markupUses(root)]).keys()];
  expect(check(names).status).toBe(0);

  const { status, stderr } = check([...names.filter((name) => name !== "Widget#own"), "Widget#gone"]);
  expect(status).toBe(1);
  expect(stderr).toContain("Widget#own has no entry. It is used in module/main.ts:6.");
  expect(stderr).toContain("Widget#gone has an entry, but nothing uses it.");
});
