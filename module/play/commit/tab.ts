/**
 * Foundry picks an active GM, not a tab. Of one user's tabs in one browser, the one that holds a Web Lock writes, and
 * the next takes over when it closes. Browsers give locks only to HTTPS and localhost; elsewhere every tab writes.
 */
import { SYSTEM_ID } from "../../system.ts";

const heirs: (() => void)[] = [];
let writing = true;
let claim: Promise<void> | undefined;

export const isWritingTab = (): boolean => writing;

/** Whether this is the one client that applies cards and migrates the world. Ask once `claimWriting` has resolved. */
export const isWriter = (): boolean => game.user.isActiveGM && writing;

/** Runs whenever the writer may have changed, and with it what is owed: a user has come or gone, or a tab has closed. */
export function onTakeOver(catchUp: () => void): void {
  Hooks.on("userConnected", () => {
    catchUp();
  });
  heirs.push(catchUp);
}

const untilClosed = (): Promise<never> => new Promise(() => undefined);

/** Resolves once it is known whether this tab writes. */
export const claimWriting = (): Promise<void> => (claim ??= askForLock());

function askForLock(): Promise<void> {
  if (!("locks" in navigator)) return Promise.resolve();
  const name = `${SYSTEM_ID} ${game.user.id}`;
  const inherit = (): Promise<never> => {
    writing = true;
    for (const catchUp of heirs) catchUp();
    return untilClosed();
  };
  return new Promise((known) => {
    navigator.locks
      .request(name, { ifAvailable: true }, (lock) => {
        writing = lock !== null;
        known();
        return lock ? untilClosed() : navigator.locks.request(name, inherit);
      })
      // A browser that blocks a site's storage refuses its locks too.
      .catch(() => {
        known();
      });
  });
}
