/** The holds on the action bar. The ways out are offered only to a model that is in one. */
import { findActor } from "../../documents/find.ts";
import { ESCAPE_PROCEDURES, letGo } from "../../play/holds/leaving.ts";
import { gripsOf, type Hold, holdsOf, otherSide } from "../../play/holds/links.ts";
import { HOLD_PROCEDURES } from "../../play/holds/taking.ts";
import { mayTryEscape } from "../../rules/holds/course.ts";
import { holdChance } from "../../rules/holds/seize.ts";
import {
  actionsFor,
  ESCAPE_KINDS,
  type EscapeKind,
  HOLD_KINDS,
  type HoldKind,
  HOLDS,
} from "../../rules/holds/table.ts";
import { testChance } from "../../rules/odds/skill.ts";
import { isSecret } from "../../secrets.ts";
import { type Action, cardAction, type Selected } from "../bar/actions.ts";
import { openHold } from "./dialog.ts";
import { holdIntent, meansOf } from "./intent.ts";

const ICONS: Record<HoldKind | EscapeKind, string> = {
  grapple: "hands",
  strangle: "lungs",
  entangle: "table-cells",
  pin: "lock",
  hold: "hand-back-fist",
  escape: "person-running",
  breakFree: "link-slash",
};

function taking(selected: Selected, kind: HoldKind): Action[] {
  const [weapon] = meansOf(selected.actor, kind);
  if (weapon === undefined) return [];
  const action = (id: string, icon: string, takeDown: boolean): Action =>
    cardAction({
      ...{ id, icon, group: "hold", cost: actionsFor(kind), procedure: HOLD_PROCEDURES[kind] },
      cast: () => ({ actor: selected.actor, target: selected.target().actor }),
      intent: () => ({ ...holdIntent(selected, kind, weapon), takeDown }),
      odds: holdChance,
      dialog: () => openHold(selected, kind, takeDown),
    });
  return [
    action(kind, ICONS[kind], false),
    ...(HOLDS[kind].takesDown ? [action("takeDown", "person-falling", true)] : []),
  ];
}

const castOf = (hold: Hold) => () => ({ actor: hold.actor, target: otherSide(hold)?.actor ?? null });

/** Of several holds, it fights one that it can: a choke first, and then the oldest. */
function escaping(actor: Actor.Implementation, kind: EscapeKind): Action[] {
  const urgency = (hold: Hold): number => {
    const { escapes, chokes } = HOLDS[hold.kind];
    return escapes.includes(kind) && mayTryEscape(hold, game.time.worldTime) ? 1 + Number(chokes) : 0;
  };
  const [hold] = holdsOf(actor)
    .filter(({ side }) => side === "held")
    .sort((a, b) => urgency(b) - urgency(a));
  if (!hold) return [];
  return [
    cardAction({
      ...{ id: kind, icon: ICONS[kind], group: "hold", procedure: ESCAPE_PROCEDURES[kind] },
      cast: castOf(hold),
      intent: () => ({ hold: hold.card }),
      // The odds against a secret holder would give its Força away. A net has no holder on the card.
      odds: ({ test }) => (test && !isSecret(findActor(hold.other)?.party) ? testChance(test) : null),
    }),
  ];
}

const lettingGo = (grip: Hold): Action =>
  cardAction({
    ...{ id: "letGo", icon: "hand", group: "hold", cost: 0, procedure: letGo },
    cast: castOf(grip),
    intent: () => ({ hold: grip.card }),
  });

export const holdActions = (selected: Selected): Action[] => [
  ...ESCAPE_KINDS.flatMap((kind) => escaping(selected.actor, kind)),
  ...gripsOf(selected.actor).slice(0, 1).map(lettingGo),
  ...HOLD_KINDS.flatMap((kind) => taking(selected, kind)),
];
