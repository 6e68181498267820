import { sandboxOnly, test } from "../support/test.ts";
import { Soak } from "./soak.ts";

// `npm run test:soak` sets these.
const { SOAK_ACTIONS, SOAK_SEED } = process.env;
const [actions, seed] = [Number(SOAK_ACTIONS ?? 150), Number(SOAK_SEED ?? 1)];

sandboxOnly("It reads the server's writes, and cuts its pages' sockets.");
test.use({ viewport: { width: 640, height: 400 } });

test("two GMs and seven players keep one world, and lose no wound, whatever they do", async ({ table, generation }) => {
  test.setTimeout(600_000 + actions * 2000);
  const soak = new Soak(table, seed);
  const progress = () => SOAK_ACTIONS && console.log(`${soak.tally.actions} actions, and all is well`);
  try {
    await soak.play(actions, progress);
  } catch (error) {
    const where = `v${generation}, seed ${seed}, after action ${soak.tally.actions}`;
    const story = [`The soak failed on ${where}:`, error.message, "The last actions:", ...soak.tally.recent];
    throw new Error(story.join("\n"), { cause: error });
  } finally {
    console.log(`The soak on v${generation}, seed ${seed}\n${soak.tally}`);
  }
});
