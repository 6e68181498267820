/** Which view draws each of the duel's cards. */
import { show } from "../../../apps/cards/registry.ts";
import { block, note, plainDice } from "../../../apps/cards/view.ts";
import { rowsOf } from "../../../apps/explain.ts";
import { figure, nameOf, t } from "../../../i18n.ts";
import { isSecret, shownName } from "../../../secrets.ts";
import { duelInitiative } from "../initiative.ts";
import { duelAttack, duelPickUp, duelRuling } from "../procedures.ts";
import { baseOf } from "../rules/initiative.ts";
import { attackView, outBlock } from "./attack.ts";

export function showDuelCards(): void {
  show(duelAttack, attackView);
  show(duelPickUp, ({ input }) => note(nameOf(input)));

  show(duelRuling, ({ target, intent }) => {
    const name = shownName(target);
    return { blocks: [intent.beaten ? outBlock(name) : block(t("Duel.card.back", { name }))] };
  });

  show(duelInitiative, ({ intent, step }) => {
    const order = step.done ? step.value : [];
    const steps = order.map(({ who, face, initiative }) => ({
      id: "initiative",
      label: shownName(who.party),
      value: figure(initiative.total),
      ...(!isSecret(who.party) && { dice: plainDice(face), why: rowsOf(initiative) }),
    }));
    const ties = order.flatMap(({ who, initiative }, index) => {
      const next = order[index + 1];
      if (next?.initiative.total !== initiative.total) return [];
      const names = { first: shownName(who.party), second: shownName(next.who.party) };
      const key = baseOf(who) === baseOf(next.who) ? "deadHeat" : "tie";
      return { title: t("Duel.card.tied"), lines: [t(`Duel.card.${key}`, names)] };
    });
    return { title: t("Duel.card.round", { round: intent.round }), steps, blocks: ties };
  });
}
