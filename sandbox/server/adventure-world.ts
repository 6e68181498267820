import { actorId, ADVENTURE_PACK, SCENES, sceneId } from "../../module/compendia/adventure-ids.ts";
import { OWNERSHIP_LEVELS } from "../shared/document-kinds.ts";
import { deepClone } from "../shared/objects.ts";
import { sourcesIn, type WorldData } from "../shared/protocol.ts";
import { SEATS, USUAL_SEATS } from "../shared/seats.ts";
import type { System } from "./system.ts";

const CHARACTERS: Record<string, string | undefined> = {
  [SEATS.player._id]: actorId("guerreira"),
  [SEATS.player2._id]: actorId("patrulheira"),
};

/** The starter adventure as a GM would set it up: imported, its first scene active, and each player with a character. */
export function adventureWorld({ packs }: System): WorldData {
  const [packed] = packs.get(ADVENTURE_PACK) ?? [];
  if (!packed) throw new Error(`The system has no adventure in its pack "${ADVENTURE_PACK}". Build it again.`);
  const adventure = deepClone(packed);
  const users = USUAL_SEATS.map((seat) => ({ ...SEATS[seat], character: CHARACTERS[SEATS[seat]._id] ?? null }));
  const actors = sourcesIn(adventure, "actors").map((actor) => {
    const player = users.find(({ character }) => character === actor._id);
    const owner = player && { [player._id]: OWNERSHIP_LEVELS.OWNER };
    return { ...actor, ownership: { default: OWNERSHIP_LEVELS.NONE, ...owner } };
  });
  const scenes = sourcesIn(adventure, "scenes").map((scene) => ({
    ...scene,
    active: scene._id === sceneId(SCENES[0]),
  }));
  return { users, actors, scenes, journal: sourcesIn(adventure, "journal") };
}
