import type { Data } from "../../shared/objects.ts";
import { generation } from "../core/release.ts";
import { game } from "../game/game.ts";

/** The name of both the core setting and the creation option that hold a message's mode. */
export const MODE_OPTION = generation === 14 ? "messageMode" : "rollMode";

/** This generation's name for each kind of visibility. */
export const MODES: Record<"public" | "gm" | "blind" | "self", string> & Record<string, string> =
  generation === 14
    ? { public: "public", gm: "gm", blind: "blind", self: "self", ic: "ic" }
    : { public: "publicroll", gm: "gmroll", blind: "blindroll", self: "selfroll" };

export function applyVisibility(data: Data, mode = game.settings.get("core", MODE_OPTION) as string): Data {
  if (!Object.values(MODES).includes(mode)) throw new Error(`v${generation} has no ${MODE_OPTION} "${mode}".`);
  const chosen = Array.isArray(data.whisper) && data.whisper.length ? data.whisper : null;
  const gms = game.users.filter((user) => user.isGM).map((user) => user.id);
  if (mode === MODES.gm || mode === MODES.blind) data.whisper = chosen ?? gms;
  else data.whisper = mode === MODES.self ? [game.userId] : [];
  data.blind = mode === MODES.blind;
  return data;
}

/** ChatMessage's static methods that only one generation has. */
export const modeMethods = generation === 14 ? { applyMode: applyVisibility } : { applyRollMode: applyVisibility };
