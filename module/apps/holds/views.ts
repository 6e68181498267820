import { figure, nameOf, t, translate } from "../../i18n.ts";
import type { Card } from "../../play/cards/card.ts";
import { holdEnds } from "../../play/holds/lapsing.ts";
import { ESCAPE_PROCEDURES, letGo } from "../../play/holds/leaving.ts";
import { HOLD_PROCEDURES, type HoldInput, type HoldIntent } from "../../play/holds/taking.ts";
import { wake } from "../../play/holds/waking.ts";
import { attack } from "../../play/procedures/attack.ts";
import { succeeded } from "../../play/procedures/checks.ts";
import type { Reflex, Seized } from "../../rules/holds/seize.ts";
import { HOLD_KINDS, type HoldKind, HOLDS } from "../../rules/holds/table.ts";
import { SECONDS } from "../../rules/terms.ts";
import { describeSpan } from "../../rules/wounds/phrases.ts";
import { hidesFigures, shownName } from "../../secrets.ts";
import { attackView } from "../cards/blow-views.ts";
import { show } from "../cards/registry.ts";
import { deedView } from "../cards/test-views.ts";
import { type Block, block, type CardView, note, type Step, testSteps } from "../cards/view.ts";

type HoldCard = Card<HoldIntent, HoldInput, Seized>;
type Parties = Pick<Card, "actor" | "target">;

const namesOn = ({ actor, target }: Parties) => ({
  actor: shownName(actor),
  target: shownName(target),
});

const reflexStep = ({ faces, dropped, total }: Reflex): Step => ({
  id: "reflexes",
  label: t("Reason.reflexRoll"),
  dice: faces.map((value, index) => ({
    ...{ value, rank: 0, dropped: index === dropped },
    label: index === dropped ? t("Holds.lowestDie", { value }) : `${value}`,
  })),
  value: figure(total),
});

function resultBlock(kind: HoldKind, card: HoldCard, { attack: blow, held, timers }: Seized): Block {
  const names = namesOn(card);
  if (!held) return block(t(blow?.hit ? "Holds.resists" : "Holds.missed", names));
  const { chokes, escapes } = HOLDS[kind];
  const wayOut = chokes ? "forca" : escapes.length > 0 ? "roll" : "time";
  const after = (key: string, rounds?: number | null): string[] =>
    rounds ? [t(`Holds.${key}`, { time: describeSpan(rounds * SECONDS.round, translate) })] : [];
  return {
    ...(timers?.death && { level: "morte" }),
    title: t(`Holds.taken.${kind}`, names),
    lines: [
      ...(card.intent.takeDown ? [t("Holds.takenDown", names)] : []),
      ...after("faintsAfter", timers?.faint),
      ...after("diesAfter", timers?.death),
      t(`Holds.wayOut.${wayOut}`, { roll: figure(blow?.roll.total ?? 0) }),
    ],
  };
}

/** Up to the attack's dice, a hold is told as a blow that deals no harm. */
function holdView(kind: HoldKind, card: HoldCard): CardView {
  const { step, intent } = card;
  const asBlow = step.done ? { ...step, value: { ...step.value, harm: null } } : step;
  const view = attackView({ ...card, procedure: attack, step: asBlow });
  const { weapon } = intent.arms;
  const title = [t(`Card.kind.${kind}`), ...(weapon ? [nameOf(weapon)] : [])].join(" · ");
  if (!step.done || !step.value.attack) return { ...view, title };

  const { reflex, choke } = step.value;
  const steps = (view.steps ?? []).flatMap((one) => (reflex && one.id === "needed" ? [reflexStep(reflex), one] : one));
  const squeeze = choke ? testSteps(choke, hidesFigures(card), t("Stat.forca")) : [];
  return {
    title,
    steps: [...steps, ...squeeze.map((one) => ({ ...one, id: `choke-${one.id}` }))],
    blocks: [resultBlock(kind, card, step.value)],
  };
}

export function showHoldCards(): void {
  for (const kind of HOLD_KINDS) show(HOLD_PROCEDURES[kind], (card) => holdView(kind, card));
  for (const procedure of Object.values(ESCAPE_PROCEDURES)) {
    show(procedure, ({ step, ...card }) => {
      if (!step.done || !step.value) return {};
      return {
        steps: testSteps(step.value, hidesFigures(card)),
        ...note(t(succeeded(step.value) ? "Holds.free" : "Holds.stillHeld", namesOn(card))),
      };
    });
  }
  show(letGo, (card) => note(t("Holds.letGo", namesOn(card))));
  show(holdEnds, ({ intent, ...card }) => ({
    title: t("Holds.ends", { hold: t(`Card.kind.${intent.kind}`) }),
    ...note(t(`Holds.lapsed.${intent.why}`, namesOn(card))),
  }));
  show(wake, (card) => deedView(card));
}
