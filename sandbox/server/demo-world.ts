import { OWNERSHIP_LEVELS } from "../shared/document-kinds.ts";
import { type Data, deepClone, getProperty } from "../shared/objects.ts";
import type { Source, WorldData } from "../shared/protocol.ts";
import { type Seat, SEATS, USUAL_SEATS } from "../shared/seats.ts";
import type { System } from "./system.ts";

const PACK = "combatants";
const GRID_SIZE = 100;
const [ELLIPSE, FRIENDLY, HOSTILE] = [0, 1, -1];
const PLAYED_BY: Record<string, Seat | undefined> = { anfalor: "player", anphar: "player2" };
const SLUGS = ["anphar", "anfalor", "orc", "goblin"];

const CENTRE = { x: 850, y: 700 };
const GOBLINS = [
  { x: 1330, y: 430 },
  { x: 1480, y: 560 },
  { x: 1370, y: 700 },
  { x: 1500, y: 840 },
  { x: 1310, y: 960 },
];

/** The ruined walls that the map shows, south-west of the paving. */
const RUINS = [
  [300, 640, 360, 840],
  [560, 1040, 620, 1190],
  [620, 1190, 900, 1170],
];

/** Fixed, so that tests and saved links can name the demo's documents. */
const idFor = (label: string) => label.padEnd(16, "0");

function importActors({ manifest, packs }: System): Map<string, Source> {
  const actors = new Map<string, Source>();
  for (const slug of SLUGS) {
    const source = packs.get(PACK)?.find((actor) => getProperty(actor, "system.slug") === slug);
    if (!source) continue;
    const player = PLAYED_BY[slug];
    const link = { actorLink: Boolean(player), disposition: player ? FRIENDLY : HOSTILE };
    const defaults = {
      name: source.name,
      texture: { src: source.img },
      width: 1,
      height: 1,
      lockRotation: true,
    };
    actors.set(slug, {
      ...deepClone(source),
      _id: idFor(`${slug}Actor`),
      _stats: { compendiumSource: `Compendium.${manifest.id}.${PACK}.Actor.${source._id}` },
      folder: null,
      ownership: { default: OWNERSHIP_LEVELS.NONE, ...(player && { [SEATS[player]._id]: OWNERSHIP_LEVELS.OWNER }) },
      prototypeToken: { ...defaults, ...deepClone(source.prototypeToken as Data | undefined), ...link },
    });
  }
  return actors;
}

/** Anfalor faces right, with the orc and Anphar touching the front of the base and facing it. */
function placeTokens(actors: Map<string, Source>): Source[] {
  const radius = (slug: string) => (Number(getProperty(actors.get(slug), "prototypeToken.width")) * GRID_SIZE) / 2;
  const touching = (slug: string, side: number) => {
    // The sides of a 3-4-5 triangle keep the positions whole pixels.
    const step = (radius("anfalor") + radius(slug)) / 5;
    return { slug, x: CENTRE.x + 4 * step, y: CENTRE.y + side * 3 * step, rotation: 90 + side * 37 };
  };
  const spots = [
    { slug: "anfalor", ...CENTRE, rotation: 270 },
    touching("anphar", 1),
    touching("orc", -1),
    ...GOBLINS.map((spot) => ({ slug: "goblin", ...spot, rotation: 90 })),
  ];
  return spots.flatMap(({ slug, x, y, rotation }) => {
    const actor = actors.get(slug);
    if (!actor) return [];
    const number = slug === "goblin" ? GOBLINS.findIndex((spot) => spot.x === x && spot.y === y) + 1 : "";
    return {
      ...deepClone(actor.prototypeToken as Data),
      ...{ _id: idFor(`${slug}Token${number}`), actorId: actor._id, delta: {}, shape: ELLIPSE },
      ...{ x: Math.round(x - radius(slug)), y: Math.round(y - radius(slug)), rotation },
    };
  });
}

const JOURNAL: Source = {
  _id: idFor("demoJournal"),
  name: "Demo",
  ownership: { default: OWNERSHIP_LEVELS.OBSERVER },
  pages: [
    {
      _id: idFor("demoPage"),
      name: "Demo",
      type: "text",
      text: { content: "<p>Click to roll · Clique para rolar: [[/r 2d6pal3]]</p>" },
    },
  ],
};

/** The world that a sandbox starts from. An actor that the system's pack lacks is left out, with its tokens. */
export function demoWorld(system: System): WorldData {
  const actors = importActors(system);
  const characterOf = (seat: string) => [...actors].find(([slug]) => PLAYED_BY[slug] === seat)?.[1]._id ?? null;
  const scene = {
    ...{ _id: idFor("demoScene"), name: "Demo", active: true, width: 2000, height: 1400 },
    background: { src: "maps/clearing.svg" },
    backgroundColor: "#2c3d26",
    grid: { ...system.manifest.grid, size: GRID_SIZE },
    tokens: placeTokens(actors),
    walls: RUINS.map((c, index) => ({ _id: idFor(`ruin${index}Wall`), c, move: 20, sight: 20, door: 0, ds: 0 })),
  };
  return {
    users: USUAL_SEATS.map((seat) => ({ ...SEATS[seat], character: characterOf(seat) })),
    actors: [...actors.values()],
    scenes: [scene],
    journal: [deepClone(JOURNAL)],
  };
}
