import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Status } from "../../module/rules/wounds/facts.ts";
import type manifest from "../../system.json";
import { base, gradedMarker, marker, tile } from "./icons-art.ts";
import { imagePath } from "./packs-documents.ts";
import type { Entry } from "./packs-sources.ts";

type Types = typeof manifest.documentTypes;
type Art = [glyph: string, colour: string];

const ACTOR_TYPES: Record<keyof Types["Actor"], Art> = {
  character: ["person", "#56708f"],
  creature: ["beast-eye", "#8f4a3c"],
  duellist: ["fencer", "#6b5a8f"],
};

/** A type's colour also tints the tiles of its items. */
const ITEM_TYPES: Record<keyof Types["Item"] | "unarmed", Art> = {
  skill: ["skills", "#2f4a3f"],
  weapon: ["crossed-swords", "#54302a"],
  armour: ["armor-vest", "#33425a"],
  gear: ["knapsack", "#4f4128"],
  trait: ["polar-star", "#463456"],
  spell: ["magic-swirl", "#2c3f6b"],
  poison: ["poison-bottle", "#38502a"],
  disease: ["virus", "#55502a"],
  wound: ["bleeding-wound", "#6b1f1f"],
  condition: ["hourglass", "#3f4347"],
  combatCondition: ["life-in-the-balance", "#6b4a1f"],
  unarmed: ["fist", "#54302a"],
};

const STATUS_GLYPHS: Record<Status, string> = {
  dazed: "star-swirl",
  stunned: "knocked-out-stars",
  knockedOut: "knockout",
  unconscious: "night-sleep",
  coma: "coma",
  paralysed: "frozen-body",
  prone: "falling",
  blind: "sight-disabled",
  deaf: "hearing-disabled",
  bleeding: "drop",
  ongoing: "small-fire",
  dying: "heart-beats",
  incapacitated: "kneeling",
  dead: "death-skull",
  poisoned: "poison-bottle",
  diseased: "virus",
  surprised: "surprised",
  hiding: "hidden",
  held: "manacles",
  holding: "grab",
  strangled: "neck-bite",
  stance: "shield",
  obstacle: "stone-wall",
  aiming: "crosshair",
  readied: "sands-of-time",
  quickDraw: "quick-slash",
  helped: "shaking-hands",
  routed: "run",
  casting: "magic-palm",
  virtue: "angel-wings",
};

const TINTS = new Map(Object.entries(ITEM_TYPES).map(([type, [, colour]]) => [type, colour]));

const picture = ({ pack, type, icon, colour }: Entry): string =>
  pack.type === "Actor" ? base(icon, colour) : tile(icon, TINTS.get(type) ?? colour);

/** Draws the compendia's pictures, the document types' defaults and the status markers into the built system. */
export async function buildIcons(entries: ReadonlyMap<string, Entry>, systemDir: string): Promise<void> {
  const write = async (path: string, svg: string): Promise<void> => {
    await mkdir(dirname(join(systemDir, path)), { recursive: true });
    await writeFile(join(systemDir, path), svg);
  };
  await Promise.all([
    ...[...entries.values()].map((entry) => write(imagePath(entry), picture(entry))),
    ...Object.entries(ACTOR_TYPES).map(([type, art]) => write(`assets/types/${type}.svg`, base(...art))),
    ...Object.entries(ITEM_TYPES).map(([type, art]) => write(`assets/types/${type}.svg`, tile(...art))),
    ...Object.entries(STATUS_GLYPHS).map(([id, glyph]) => write(`assets/statuses/${id}.svg`, marker(glyph))),
    ...[...entries.values()]
      .filter(({ type }) => type === "combatCondition")
      .map(({ slug, icon }) =>
        write(`assets/statuses/${slug}.svg`, gradedMarker(icon, Number(/\d+$/.exec(slug) ?? 0))),
      ),
  ]);
}
