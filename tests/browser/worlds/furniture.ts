/** What a GM keeps in a world besides the system's own documents: one or more of every other kind, all in folders. */
const id = (name: string) => name.replaceAll(" ", "").padEnd(16, "0");
const named = (name: string, fields: object = {}) => ({ _id: id(name), name, ...fields });
const inFolder = (type: string) => ({ folder: id(`${type}s`) });

const FOLDERS = ["Actor", "Item", "Scene", "JournalEntry", "RollTable", "Playlist", "Cards", "Macro"];

const sound = { path: "sounds/dice.wav", repeat: true, volume: 0.25 };
const lantern = () => named("Lantern", { type: "gear", system: { slug: "lantern", quantity: 2 } });
const innkeeper = () =>
  named("Innkeeper", { type: "creature", system: { attributes: { forca: 7 } }, items: [lantern()], effects: [] });

const cellar = () =>
  named("Cellar", {
    ...{ active: false, width: 2000, height: 2000, grid: { type: 0, size: 100, distance: 2.5, units: "cm" } },
    ...{ tokens: [], walls: [] },
    lights: [{ _id: id("Torch"), x: 300, y: 300, config: { bright: 10, dim: 20 } }],
    sounds: [{ _id: id("Drip"), x: 500, y: 300, radius: 15, ...sound }],
    drawings: [
      { _id: id("Sign"), x: 700, y: 300, shape: { type: "r", width: 200, height: 80 }, text: "Mind the step" },
    ],
    notes: [{ _id: id("Pin"), x: 900, y: 300, entryId: id("Rumours"), pageId: id("The well") }],
    tiles: [{ _id: id("Barrel"), x: 100, y: 900, width: 90, height: 90, texture: { src: "icons/svg/item-bag.svg" } }],
    regions: [
      named("Stairs", {
        shapes: [{ type: "polygon", points: [0, 0, 200, 0, 0, 200] }],
        behaviors: [named("Pause", { type: "pauseGame", system: { once: true } })],
      }),
    ],
  });

const furniture = () => ({
  folders: [
    ...FOLDERS.map((type) => named(`${type}s`, { type, folder: null, sorting: "a", color: "#453249" })),
    named("Townsfolk", { type: "Actor", ...inFolder("Actor"), sorting: "m", sort: 100_000 }),
  ],
  actors: [{ ...innkeeper(), folder: id("Townsfolk") }],
  items: [{ ...lantern(), ...inFolder("Item"), effects: [named("Lit", { transfer: false, disabled: true })] }],
  scenes: [{ ...cellar(), ...inFolder("Scene") }],
  combats: [
    { _id: id("Brawl"), scene: id("Cellar"), active: false, groups: [named("Rats", { type: "base", initiative: 4 })] },
  ],
  journal: [
    named("Rumours", {
      ...inFolder("JournalEntry"),
      categories: [named("Village")],
      pages: [named("The well", { type: "text", category: id("Village"), text: { content: "<p>It is dry.</p>" } })],
    }),
  ],
  tables: [
    named("Weather", {
      ...inFolder("RollTable"),
      formula: "1d6",
      results: [
        named("Rain", { type: "text", range: [1, 5], weight: 5 }),
        named("A visitor", { type: "document", range: [6, 6], documentUuid: `Actor.${id("Innkeeper")}` }),
      ],
    }),
  ],
  playlists: [named("Tavern", { ...inFolder("Playlist"), mode: 1, playing: false, sounds: [named("Dice", sound)] })],
  cards: [
    named("Omens", {
      ...inFolder("Cards"),
      type: "deck",
      cards: [named("Skull", { type: "base", face: 0, faces: [{ name: "Skull", img: "icons/svg/skull.svg" }] })],
    }),
  ],
  macros: [named("Greet", { ...inFolder("Macro"), type: "chat", command: "Well met." })],
  packs: [
    {
      ...{ _id: "tales", label: "Tales", type: "Adventure" },
      contents: { adventures: [named("The inn", { actors: [innkeeper()], items: [lantern()], scenes: [cellar()] })] },
    },
  ],
});

/** Adds to a stored world, after all that it has. */
export function furnish(world) {
  for (const [collection, documents] of Object.entries(furniture())) (world[collection] ??= []).push(...documents);
}
