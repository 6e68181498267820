import type { Page } from "@playwright/test";

/** Opens a page's seat again in the same browser, so that the two share its Web Locks. Only in the sandbox. */
export async function secondTab(first: Page): Promise<Page> {
  const [second] = await Promise.all([first.waitForEvent("popup"), first.evaluate(() => void open(location.href))]);
  await second.waitForFunction(() => globalThis.sandbox?.booted);
  return second;
}
