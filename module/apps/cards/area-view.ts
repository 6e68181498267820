/** The card of a template: its throw, its scatter and every victim. */
import { templateName } from "../../canvas/templates/placing.ts";
import { figure, listed, nameOf, t } from "../../i18n.ts";
import { mayHandle } from "../../play/areas/launch.ts";
import { landed } from "../../play/areas/laying.ts";
import { laidBy } from "../../play/areas/lying.ts";
import type { AreaCard, AreaOutcome } from "../../play/areas/procedure.ts";
import type { Covert } from "../../play/areas/strike.ts";
import { modelsUnder, openAndCovert, type Struck } from "../../play/areas/under.ts";
import { isOpen } from "../../play/cards/standing.ts";
import { entryFor } from "../../play/commit/ledger.ts";
import type { Impacts } from "../../rules/attack/area.ts";
import { burst } from "../../rules/attack/blast.ts";
import { replay } from "../../rules/dice/tape.ts";
import { passed } from "../../rules/dice/test.ts";
import { sum, totalOf } from "../../rules/parts.ts";
import { isSecret, type Party, shownName } from "../../secrets.ts";
import { rowsOf } from "../explain.ts";
import { gateSteps, gripSteps } from "./blow-views.ts";
import { scatterStep } from "./scatter-step.ts";
import { tollText } from "./toll.ts";
import { block, type CardView, harmBlocks, SECRET, type Step, testSteps, type VictimView } from "./view.ts";

const namesOf = (parties: readonly Omit<Party, "uuid">[]): string =>
  listed(parties.map((party) => shownName({ ...party, uuid: "" })));

function scatterSteps({ actor, input }: AreaCard, { test, scatter }: AreaOutcome): Step[] {
  const { steadiness } = input.launch;
  if (!scatter || !steadiness) return [];
  const step = scatterStep(scatter);
  if (test && !passed(test)) return [{ ...step, label: t("Area.wild") }];
  if (scatter.hit || isSecret(actor) || steadiness.amount === 0) return [step];
  const why = [{ amount: "2d6", reason: "" }, ...rowsOf(sum({ ...steadiness, amount: -steadiness.amount }))];
  return [{ ...step, why }];
}

function damageSteps({ actor, input }: AreaCard, { payload }: AreaOutcome): Step[] {
  if (!payload) return [];
  const label = t(payload.magical ? "Area.magicalDamage" : "Area.damage", { type: t(`DamageType.${payload.type}`) });
  if (isSecret(actor)) return [{ id: "payload", label, value: SECRET }];
  const why = payload.damage.length > 1 || input.die ? rowsOf(sum(...payload.damage)) : undefined;
  return [{ id: "payload", label, value: figure(totalOf(payload.damage)), why }];
}

function victimViews(
  card: AreaCard,
  { struck, victims }: Omit<Covert, "tape">,
  { payload, harms }: Impacts,
  covert: boolean,
) {
  const views = victims.flatMap((victim: Struck, index): (VictimView & { centre: boolean })[] => {
    const harm = harms[index];
    if (!harm || !payload) return [];
    const actor = game.scenes.get(card.intent.scene)?.tokens.get(struck[index] ?? "")?.actor;
    const party = { ...victim, uuid: actor?.uuid ?? "" };
    const { location, earlier } = harm;
    // The card has told the full damage once, so each victim's sum starts from that.
    const own = harm.sum.parts.slice(sum(...payload.damage).parts.length);
    const why = sum({ reason: "damage", amount: totalOf(payload.damage) }, ...own, {
      reason: "earlierHit",
      amount: earlier,
    });
    const secret = isSecret(card.actor) || isSecret(party);
    const tags = [
      covert && t("Area.covert"),
      victim.centre && t("Area.centre"),
      location && (actor?.isUltenor ? actor.locationName(location) : t(`Location.${location}`)),
    ];
    return [
      {
        name: shownName(party),
        tags: tags.filter((tag) => typeof tag === "string"),
        covert,
        centre: victim.centre ?? false,
        damage: secret ? SECRET : figure(harm.damage + earlier),
        why: secret || why.parts.length === 1 ? undefined : rowsOf(why),
        blocks: harmBlocks(harm),
        toll: tollText({ id: card.id, target: party }),
      },
    ];
  });
  return views.sort(
    (a, b) => Number(b.centre) - Number(a.centre) || a.name.localeCompare(b.name, game.i18n.lang, { numeric: true }),
  );
}

/** What only a GM sees: what befell those that the card doesn't name or, while it waits, who they are. */
function covertView(card: AreaCard, { payload, drift }: AreaOutcome): Required<Pick<CardView, "victims" | "blocks">> {
  if (!game.user.isGM || !card.procedure.plan || !drift) return { victims: [], blocks: [] };
  // Only `strike` writes the aside of a template's card.
  const aside = entryFor(card.id)?.aside as Covert | undefined;
  const step = aside && payload && replay(burst(payload, aside.victims), aside.tape);
  if (aside && step?.done)
    return { victims: victimViews(card, aside, { payload, harms: step.value }, true), blocks: [] };
  const waits = isOpen(card.message) && laidBy(card.message);
  const [, covert] = openAndCovert(waits ? modelsUnder(landed(card.intent, drift)) : [], card.intent.unseen);
  const names = namesOf(covert.map(({ actor }) => actor.party));
  return { victims: [], blocks: names ? [block(t("Area.alsoCovert", { names }))] : [] };
}

export function areaView(card: AreaCard): CardView {
  const { intent, input, procedure, step } = card;
  const shape = templateName(intent.placement);
  const title = input.weapon ? nameOf(input.weapon) : procedure.kind === "volley" ? undefined : shape;
  if (!step.done) return { title };
  const outcome = step.value;
  const grip = gripSteps(card, outcome.grip);
  const tested = outcome.test ? testSteps(outcome.test, isSecret(card.actor)) : [];
  const gates = gateSteps(outcome.gates);
  if (!outcome.drift) {
    if (outcome.gates) return { title, steps: [...grip, ...tested, ...gates] };
    const lost = t(outcome.test ? "Area.failed" : "Card.gripLost");
    return { title, steps: [...grip, ...tested], blocks: [block(lost)] };
  }

  const steps = [
    ...(input.others
      ? [{ id: "archers", label: t("Area.alongWith", { names: namesOf(input.others) }), value: "" }]
      : []),
    ...grip,
    ...tested,
    ...scatterSteps(card, outcome),
    ...gates,
    ...damageSteps(card, outcome),
  ];
  const covert = covertView(card, outcome);
  const victims = [...victimViews(card, { ...intent, ...input }, outcome, false), ...covert.victims];
  const told = input.victims.length > 0 ? t("Area.names", { names: namesOf(input.victims) }) : t("Area.nobodySeen");
  const blocks = [...(victims.length === 0 ? [block(told)] : []), ...covert.blocks];
  const buttons = ["moveTemplate", "removeTemplate"].map((action) => ({ action, label: t(`Area.${action}`) }));
  return { title, steps, victims, blocks, buttons: mayHandle(card) ? buttons : [] };
}
