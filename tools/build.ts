import { buildAdventure } from "./build/adventure.ts";
import { buildIcons } from "./build/icons.ts";
import { readEntries } from "./build/packs-sources.ts";
import { buildPacks } from "./build/packs.ts";
import { buildRules } from "./build/rules.ts";
import { buildSystem, SYSTEM_DIR } from "./build/system.ts";

const stock = await readEntries("packs");
// It empties the folder that the packs and icons go into.
await buildSystem();
await buildPacks(stock, SYSTEM_DIR);
await buildAdventure(stock, SYSTEM_DIR);
await buildIcons(stock, SYSTEM_DIR);
await buildRules();
