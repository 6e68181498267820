import { expect, test } from "vitest";
import { inert } from "../../module/refusal.ts";

test("a notification's text holds no markup, and looks as it was typed", () => {
  const typed = `D'Ávila <b>"&"</b> <!-- &amp; &#60; <?x 1 < 2`;
  expect(inert(typed)).not.toMatch(/<[a-z/!?]|&[a-z#]/i);
  expect(inert(typed).replaceAll("\u200b", "")).toBe(typed);
  expect(inert(`"Sword & Shield" < 2`)).toBe(`"Sword & Shield" < 2`);
});
