import { registerProcedures } from "../../play/cards/procedure.ts";
import { addRider } from "../../play/commit/riders.ts";
import { castArea } from "../../play/magic/cast-area.ts";
import { cast } from "../../play/magic/cast.ts";
import { beginCasting, dropCasting, interruptions } from "../../play/magic/long-casting.ts";
import { spellShots } from "../../play/magic/shots.ts";
import { talent } from "../../play/magic/talent.ts";
import { addReactionShots } from "../../play/reactions/options.ts";
import { addActions } from "../bar/actions.ts";
import { addCardNotes, show } from "../cards/registry.ts";
import { magicActions } from "./actions.ts";
import { begunView, castAreaView, castView, lostSpells, talentView } from "./views.ts";

export function registerMagic(): void {
  registerProcedures(cast, castArea, beginCasting, dropCasting, talent);
  show(cast, castView);
  show(castArea, castAreaView);
  show(beginCasting, begunView);
  show(talent, talentView);
  addRider(interruptions);
  addCardNotes(lostSpells);
  addActions(magicActions);
  addReactionShots(spellShots);
}
