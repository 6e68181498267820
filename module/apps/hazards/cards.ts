/** How exposures, burns and the passing of time are told on cards. */
import { findActor } from "../../documents/find.ts";
import { hazardsOn } from "../../documents/snapshot.ts";
import { listed, nameOf, t, translate } from "../../i18n.ts";
import { type Card, castOf } from "../../play/cards/card.ts";
import { asideOf, type Ending, type News } from "../../play/clock/news.ts";
import { entryFor } from "../../play/commit/ledger.ts";
import { burn } from "../../play/hazards/burn.ts";
import { cloudSource } from "../../play/hazards/clouds.ts";
import { expose } from "../../play/hazards/exposing.ts";
import { castArea } from "../../play/magic/cast-area.ts";
import { news, pass } from "../../play/procedures/time.ts";
import { ofExposure } from "../../rules/healing/chronicle.ts";
import type { Change } from "../../rules/wounds/changes.ts";
import { describeChange } from "../../rules/wounds/describe.ts";
import { describeSpan } from "../../rules/wounds/phrases.ts";
import { isSecret, type Party, shownName } from "../../secrets.ts";
import { handHarmView } from "../cards/blow-views.ts";
import { names } from "../cards/changed.ts";
import { addCardNotes, show } from "../cards/registry.ts";
import { type Block, block } from "../cards/view.ts";
import { hazardDetail, hazardLines } from "./words.ts";

/** Those that this user may read. */
function changeLines(party: Party, changes: readonly Change[]): string[] {
  const body = findActor(party.uuid)?.body ?? { wounds: [], conditions: [] };
  return changes
    .filter(({ secret }) => !secret || game.user.isGM)
    .map((change) => {
      const text = describeChange(change, body, translate, !isSecret(party));
      return change.secret ? t("Hazard.inSecret", { text }) : text;
    });
}

function endingBlock({ status, names: parties, more, hidden }: Ending): Block[] {
  const others = more + (game.user.isGM ? hidden : 0);
  const count = t(parties.length > 0 ? "Card.others.more" : "Card.others.hidden", { count: others });
  const list = listed([...parties.map(shownName), ...(others > 0 ? [count] : [])]);
  return list ? [{ title: t("Card.statusEnds", { status: t(`Status.${status}`) }), lines: [list] }] : [];
}

function newsBlocks({ id, input }: Card<unknown, News>): Block[] {
  const { reports, more, ended = [] } = asideOf(id)?.news ?? input;
  const blocks = reports
    .filter(({ hidden }) => !hidden || game.user.isGM)
    .map(({ party, changes }) => ({ title: shownName(party), lines: changeLines(party, changes) }))
    .filter(({ lines }) => lines.length > 0);
  const rest = more > 0 && game.user.isGM ? [block(t("Card.more", { more }))] : [];
  return [...blocks, ...rest, ...ended.flatMap(endingBlock)];
}

/** A card's target or, for a spell with a template, those under it that this user may know of. */
function exposedBy(card: Card): (Actor.Implementation | null)[] {
  if (card.procedure.kind !== castArea.kind) return [castOf(card).target];
  const given = (entryFor(card.id)?.changes ?? []).flatMap((change) => (change.op === "create" ? change.uuid : []));
  return [...new Set(given)].filter((uuid) => game.user.isGM || names(card, uuid)).map(findActor);
}

/** What a card exposed a model to, and what of that happened at once. It is read from the model's facts. */
function exposureBlocks(card: Card, victim: Actor.Implementation | null): Block[] {
  if (!victim?.isUltenor) return [];
  return hazardsOn(victim).flatMap(({ name, system: { exposure, fact } }) => {
    if (!fact || exposure?.card !== card.id) return [];
    const atOnce = ofExposure(fact, victim.body).filter(({ at }) => at === fact.at);
    const [lines, who] = [changeLines(victim.party, atOnce), shownName(victim.party)];
    const title = { [expose.kind]: who, [castArea.kind]: `${who}: ${name}` }[card.procedure.kind] ?? name;
    return lines.length > 0 ? { title, lines } : [];
  });
}

function cloudBlocks({ message }: Card): Block[] {
  const cloud = cloudSource(message);
  if (!cloud || (cloud.secret && !game.user.isGM)) return [];
  const title = t("Hazard.cloud", { name: nameOf(cloud) });
  return [{ title: cloud.secret ? t("Hazard.inSecret", { text: title }) : title, lines: [hazardDetail(cloud.hazard)] }];
}

export function showHazardCards(): void {
  show(news, (card) => ({ blocks: newsBlocks(card) }));
  show(pass, (card) => {
    const length = describeSpan(card.input.to - card.input.from, translate);
    return { title: t(`Card.passed.${card.intent.span}`, { length }), blocks: newsBlocks(card) };
  });
  show(expose, ({ intent: { hazard, ...label } }) => ({
    blocks: [{ title: nameOf(label), lines: [hazardDetail(hazard), ...(game.user.isGM ? hazardLines(hazard) : [])] }],
  }));
  show(burn, (card) =>
    handHarmView(card.step.done ? { ...card, input: { ...card.input, impact: card.step.value.impact } } : card),
  );
  addCardNotes((card) => [...exposedBy(card).flatMap((victim) => exposureBlocks(card, victim)), ...cloudBlocks(card)]);
}
