/** The part of an actor's sheet that has its pools, its conditions and its criticals. */
import { readNumber } from "../../../apps/numbers.ts";
import { loadPartials } from "../../../apps/sheets/partials.ts";
import type { Section } from "../../../apps/sheets/sections.ts";
import { fieldsOf, joined, type Viewing } from "../../../apps/sheets/views/common.ts";
import { findActor } from "../../../documents/find.ts";
import { t, translate } from "../../../i18n.ts";
import { post } from "../../../play/cards/post.ts";
import { byKey } from "../../../rules/by-key.ts";
import { LOCATIONS } from "../../../rules/terms.ts";
import { describeSpan } from "../../../rules/wounds/phrases.ts";
import { shownName } from "../../../secrets.ts";
import { systemPath, templatePath } from "../../../system.ts";
import { forgetCriticals, movePool, relieve } from "../play/rulings.ts";
import { activeOn, vitalsOf } from "../play/state.ts";
import { type Pool, POOLS, SENSES } from "../rules/entry.ts";
import { type Fact, leftIn } from "../rules/sufferer.ts";
import { slugOf } from "../rules/table.ts";
import { areConditionsOn } from "../settings.ts";
import { dropCondition, openApplying } from "./applying.ts";
import { factName } from "./words.ts";

type AnyActor = Actor.Implementation;

function factView(actor: AnyActor, fact: Fact) {
  const [slug, name] = [slugOf(fact), factName(fact, actor)];
  const controller = fact.kind === "controlled" && findActor(fact.other)?.party;
  const left = fact.end !== null && t("Sheet.left", { time: describeSpan(fact.end - game.time.worldTime, translate) });
  return {
    ...{ id: fact.id, name, img: systemPath(`assets/icons/${slug}.svg`), text: t(`Description.${slug}`) },
    detail: joined(controller && shownName(controller), left),
    end: t("Cond.end", { name }),
  };
}

function criticalsOf(actor: AnyActor): string[] {
  const { criticals } = vitalsOf(actor);
  const located = LOCATIONS.flatMap((location) =>
    (["blunt", "edged"] as const).flatMap((sort) => {
      const count = criticals[location][sort];
      return count > 0 ? t(`Cond.critical.${sort}`, { part: actor.locationName(location), count }) : [];
    }),
  );
  return criticals.fire > 0 ? [...located, t("Cond.critical.fire", { count: criticals.fire })] : located;
}

async function draw(actor: AnyActor, viewing: Viewing): Promise<string> {
  if (!areConditionsOn()) return "";
  const [field, vitals] = [fieldsOf(actor, viewing), vitalsOf(actor)];
  await loadPartials();
  return foundry.applications.handlebars.renderTemplate(templatePath("conditions/section"), {
    ...viewing,
    gm: game.user.isGM && viewing.editable,
    pools: POOLS.map((pool) => ({
      ...{ pool, id: `${viewing.rootId}-${pool}`, label: t(`Cond.pool.${pool}`) },
      ...{ left: leftIn(vitals, pool), max: field(`vitals.${pool}.max`) },
    })),
    resistance: field("vitals.resistance"),
    senses: SENSES.map((sense) => field(`vitals.senses.${sense}`)),
    conditions: activeOn(actor).map(({ fact }) => factView(actor, fact)),
    criticals: criticalsOf(actor),
  });
}

/** It goes through a card, which begins what follows from the new figure and can be undone. */
async function setPool(actor: AnyActor, pool: Pool, typed: string): Promise<void> {
  const vitals = vitalsOf(actor);
  const wanted = readNumber(typed, { label: t(`Cond.pool.${pool}`), integer: true, min: 0, max: vitals[pool].max });
  const by = wanted - leftIn(vitals, pool);
  if (by !== 0) await post(movePool, { actor }, { pool, by });
}

export const conditionsSection: Section = {
  draw,
  drop: dropCondition,
  controls: {
    ...byKey(POOLS, (pool) => (actor: AnyActor, typed: string) => setPool(actor, pool, typed)),
    giveCondition: (actor) => openApplying(actor),
    endCondition: (target, id) => post(relieve, { target }, { facts: [id] }),
    forgetCriticals: (target) => post(forgetCriticals, { target }, {}),
  },
};
