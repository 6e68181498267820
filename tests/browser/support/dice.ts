import type { Page } from "@playwright/test";

/** Queues the d6 faces that a page rolls next. A roll past the last one is a page error, and so fails the test. */
export async function scriptDice(page: Page, faces: number[]) {
  const bad = faces.find((face) => ![1, 2, 3, 4, 5, 6].includes(face));
  if (bad !== undefined) throw new Error(`A d6 has no face ${bad}.`);
  await page.evaluate((faces) => {
    const queue = (globalThis.scriptedFaces ??= []);
    queue.push(...faces);
    CONFIG.Dice.randomUniform = () => {
      if (queue.length) return (queue.shift() - 0.5) / 6;
      const error = new Error("The scripted dice have run out.");
      // Reported as well as thrown, in case the system catches it.
      reportError(error);
      throw error;
    };
  }, faces);
}

/** The scripted faces that a page has not rolled. */
export const unrolledDice = (page: Page): Promise<number[]> => page.evaluate(() => globalThis.scriptedFaces ?? []);
