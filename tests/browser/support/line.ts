/** A slow line between a page and the server. */
import type { Page } from "@playwright/test";

/**
 * Holds back what a page sends, until `release`. With `from`, such as "create Item", it starts at the first write of
 * that kind.
 */
export const holdLine = (page: Page, from?: string) =>
  page.evaluate((from) => {
    const { send } = WebSocket.prototype;
    const kindsIn = (data) =>
      [JSON.parse(data).operation ?? []].flat().map(({ action, documentName }) => `${action} ${documentName}`);
    globalThis.held = [];
    WebSocket.prototype.send = function (data) {
      if (from && globalThis.held.length === 0 && !kindsIn(data).includes(from)) send.call(this, data);
      else globalThis.held.push(() => send.call(this, data));
    };
    globalThis.release = () => {
      WebSocket.prototype.send = send;
      for (const go of globalThis.held) go();
    };
  }, from);

export const hasSent = (page: Page) => page.waitForFunction(() => globalThis.held.length > 0);

export const release = (page: Page) => page.evaluate(() => globalThis.release());
