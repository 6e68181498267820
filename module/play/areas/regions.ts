/** Keeps one Region for each public template that lies on the table. Regions only show; no rule reads them. */
import { t } from "../../i18n.ts";
import { stableId } from "../../ids.ts";
import { mayKeepRegions, regionExtras } from "../../platform/areas.ts";
import { SYSTEM_ID } from "../../system.ts";
import { themeColour } from "../../theme.ts";
import { isWritingTab } from "../commit/tab.ts";
import { type Laid, lyingTemplates } from "./lying.ts";

type RegionDoc = RegionDocument.Implementation;

/** What a Region of ours is flagged with. `stamp` changes when its template does. */
interface Tag {
  card: string;
  author: string;
  stamp: string;
}

export function tagOf(region: RegionDoc): Tag | undefined {
  // The typings know no flags of ours.
  return foundry.utils.getProperty(region.flags, `${SYSTEM_ID}.template`) as Tag | undefined;
}

const idOf = ({ card }: Laid): string => stableId(card.id, "template");

const shapesOf = ({ polygons }: Laid) =>
  polygons.map((corners) => ({
    type: "polygon" as const,
    points: corners.flatMap(({ x, y }) => [x, y]).map((value) => Math.round(value * 10) / 10),
  }));

const stampOf = (laid: Laid): string => stableId(JSON.stringify([shapesOf(laid), laid.card.intent.level]));

/** Whether a Region shows this template where it now lies. */
export function isShown(laid: Laid): boolean {
  const region = laid.scene.regions.get(idOf(laid));
  return !!region && tagOf(region)?.stamp === stampOf(laid);
}

/** One client writes each Region: its author's where Foundry allows that, and otherwise the active GM's. */
function isKeeper(authorId: string | undefined): boolean {
  const author = game.users.get(authorId ?? "");
  return isWritingTab() && (author?.active && mayKeepRegions(author) ? author.isSelf : game.user.isActiveGM);
}

async function show(laid: Laid): Promise<void> {
  const { card, scene } = laid;
  const [_id, author] = [idOf(laid), card.message.author?.id ?? ""];
  const tag: Tag = { card: card.id, author, stamp: stampOf(laid) };
  const { levels, ownership } = regionExtras(card.intent.level, author);
  const placed = { _id, shapes: shapesOf(laid), ...(levels && { levels }), flags: { [SYSTEM_ID]: { template: tag } } };
  // The typings know no flags of ours, and none of v14's fields.
  if (scene.regions.has(_id)) await scene.updateEmbeddedDocuments("Region", [placed as never]);
  else {
    const name = t(`Template.${card.intent.placement.kind}`);
    const look = { name, color: themeColour("template"), visibility: CONST.REGION_VISIBILITY.ALWAYS };
    const data = { ...placed, ...look, ...(ownership && { ownership }) };
    // As above.
    await scene.createEmbeddedDocuments("Region", [data as never], { keepId: true });
  }
}

async function reconcile(): Promise<void> {
  const wanted = lyingTemplates().filter(({ card }) => card.message.whisper.length === 0);
  // A write that fails costs nothing but its Region: each client then draws the template from its card.
  for (const scene of game.scenes) {
    const kept = wanted.filter((laid) => laid.scene === scene).map(idOf);
    const spent = scene.regions.contents.flatMap((region) => {
      const tag = tagOf(region);
      return tag && region.id && !kept.includes(region.id) && isKeeper(tag.author) ? [region.id] : [];
    });
    if (spent.length > 0) await scene.deleteEmbeddedDocuments("Region", spent).catch(console.warn);
  }
  for (const laid of wanted) {
    if (isKeeper(laid.card.message.author?.id) && !isShown(laid)) await show(laid).catch(console.warn);
  }
}

let tail = Promise.resolve();

/** Makes the Regions that are this client's to keep match the cards. Doing it again changes nothing. */
export function keepRegions(): void {
  tail = tail.then(reconcile).catch(console.error);
}
