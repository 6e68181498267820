import { registerProcedures } from "../../play/cards/procedure.ts";
import { onApplied } from "../../play/commit/riders.ts";
import { offerAfterFlight } from "../../play/undead/flight.ts";
import { canTurnUndead, turnUndead } from "../../play/undead/turn-undead.ts";
import { type Action, addActions, cardAction, type Selected } from "../bar/actions.ts";
import { show } from "../cards/registry.ts";
import { turningView } from "./view.ts";

const turning = ({ actor, token }: Selected): Action =>
  cardAction({
    ...{ id: "turnUndead", icon: "sun", group: "magic", procedure: turnUndead },
    cast: () => ({ actor }),
    intent: () => ({ token: token.uuid }),
  });

export function registerUndead(): void {
  registerProcedures(turnUndead);
  onApplied(offerAfterFlight);
  show(turnUndead, turningView);
  addActions((selected) => (canTurnUndead(selected.actor) ? [turning(selected)] : []));
}
