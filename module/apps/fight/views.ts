/** The cards of the manoeuvres that are blows, and of those that only leave a status. */
import { figure, nameOf, t, translate } from "../../i18n.ts";
import { once } from "../../play/cards/answer.ts";
import { type Card, castOf } from "../../play/cards/card.ts";
import { cardsAskedBy } from "../../play/cards/log.ts";
import { post } from "../../play/cards/post.ts";
import { standingOf } from "../../play/cards/standing.ts";
import { aim, aimedShot } from "../../play/fight/aiming.ts";
import { brutalise, calledBlow, corruption, fromBehind, subdue, twoHanded } from "../../play/fight/blows.ts";
import { useObject } from "../../play/fight/objects.ts";
import { doubleStrike, secondEnd, sweep, twoWeapons } from "../../play/fight/pairs.ts";
import { help, stance } from "../../play/fight/tactics.ts";
import { entryFor } from "../../play/commit/ledger.ts";
import { BRUTAL_FADIGA } from "../../rules/fight/blows.ts";
import { describeSpan } from "../../rules/wounds/phrases.ts";
import { SECONDS } from "../../rules/terms.ts";
import { attackView } from "../cards/blow-views.ts";
import { onButton, show } from "../cards/registry.ts";
import { block, type CardView, note } from "../cards/view.ts";

const withBlock = (view: CardView, title: string): CardView => ({
  ...view,
  blocks: [...(view.blocks ?? []), block(title)],
});

const isCorrupted = ({ id }: Card): boolean =>
  cardsAskedBy(id).some(
    (message) => message.system.kind === corruption.kind && entryFor(message.id ?? "")?.state !== "undone",
  );

export function showFightCards(): void {
  for (const blow of [fromBehind, twoHanded, twoWeapons, doubleStrike, sweep, aimedShot]) show(blow, attackView);
  show(calledBlow, attackView);
  show(secondEnd, attackView);

  show(subdue, (card) => {
    const subdued = card.step.done && card.step.value.subdued;
    if (!subdued) return attackView(card);
    const length = describeSpan(subdued.rounds * SECONDS.round, translate);
    return withBlock(attackView(card), t("Card.subdued", { status: t(`Status.${subdued.status}`), length }));
  });

  show(brutalise, (card) => {
    const view = card.step.done
      ? withBlock(attackView(card), t("Card.brutalFadiga", { levels: figure(BRUTAL_FADIGA) }))
      : attackView(card);
    const offered = game.user.isGM && standingOf(card) === "applied" && !isCorrupted(card);
    return { ...view, buttons: offered ? [{ action: "corrupt", label: t("Card.corrupt") }] : [] };
  });
  onButton("corrupt", (card) =>
    once(`${card.id} corrupt`, async () => {
      if (!isCorrupted(card)) await post(corruption, { target: castOf(card).actor }, { request: card.id });
    }),
  );

  show(aim, (card) => {
    const { location } = card.intent;
    const place = castOf(card).target?.locationName(location) ?? t(`Location.${location}`);
    return note(t("Card.aimingAt", { location: place }), [t("Card.aimsLast")]);
  });
  show(help, () => note(t("Card.helps")));
  show(stance, () => note(t("Card.stance")));
  show(useObject, ({ intent: { item, label } }) =>
    label.name ? note(item ? t("Card.draws", { item: nameOf(label) }) : label.name) : {},
  );
}
