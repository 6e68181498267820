import { targetToken } from "../support/canvas.ts";
import { configure, expectStanding, pressCard, UUID, woundsOf } from "../support/cards.ts";
import { actorUuid } from "../support/bar.ts";
import { layOut } from "../support/table-setup.ts";
import { expect, test } from "../support/test.ts";
import { CASTER, learn, play, seat } from "./helpers.ts";

test("a GM can overrule the card of a spell that was deleted while it waited", async ({ table }) => {
  const [, orc] = layOut(table, { tokens: [CASTER, { actor: "orc", x: 28, y: 10 }] }).map(actorUuid);
  const gm = await seat(table, "gm");
  await configure(gm, { confirmWounds: true });
  const scroll = await learn(gm, "Scroll", { mana: 0, range: 20, type: "fire", damageBonus: 4 });
  await targetToken(gm, "Orc");
  const card = await play(gm, scroll, [6, 5], "unconfirmed");
  await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).items.getName("Scroll").delete()), UUID.anfalor);
  await pressCard(card, "apply");
  await expectStanding(card, "refused");
  await pressCard(card, "overrule");
  await expectStanding(card, "applied");
  expect(await woundsOf(gm, orc)).not.toEqual([]);
});
