import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const selectors = readdirSync("styles", { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".css"))
  .flatMap(
    (file) =>
      readFileSync(`styles/${file}`, "utf8")
        .replace(/\/\*.*?\*\//gs, "")
        .match(/[^{};]+(?=\{)/g) ?? [],
  );

// Chromium keeps one list of all that any `:has()` can restyle. With `*` on it, a new chat message restyles the page.
test("no selector has `*` after `:has()`", () => {
  const conditional = selectors.filter((selector) => selector.includes(":has("));
  expect(conditional).not.toEqual([]);
  expect(conditional.filter((selector) => /:has\(.*\*(?!=)/s.test(selector))).toEqual([]);
});
