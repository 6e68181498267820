/** Who is under a template. Hits are decided here, in cm, and never by a Region. */
import { levelOf } from "../../platform/levels.ts";
import type { Exposed, Payload } from "../../rules/attack/blast.ts";
import { protectionOf } from "../../rules/attack/harm.ts";
import { atCentre, victims } from "../../rules/table/templates.ts";
import type { Party } from "../../secrets.ts";
import { setting } from "../../settings.ts";
import type { Moment } from "../moment.ts";
import { victimGates } from "../procedures/modifiers.ts";
import { victimOf } from "../procedures/wounding.ts";
import { baseOf, basesOn, type Standing } from "../table/bases.ts";
import { tableRules, templateSizes } from "../table/settings.ts";
import { wallsOf } from "../table/walls.ts";
import { centresOf, isWorn, type Laying, sceneFor, userOf } from "./laying.ts";

export interface Covered extends Standing {
  id: string;
  actor: Actor.Implementation;
}

/** A victim as a card stores it: the figures, and enough of a name to read once the token is gone. */
export type Struck = Exposed & Omit<Party, "uuid">;

/** Every living model under it, hidden ones included, in the order of their ids. Without a `moment`, as of now. */
export function modelsUnder(laying: Laying, moment?: Moment): Covered[] {
  const { placement, level } = laying;
  const [all, user] = [basesOn(sceneFor(laying)), userOf(laying)];
  const spared = isWorn(laying, placement.kind) ? user : undefined;
  const origins = spared && !placement.centres ? [baseOf(spared)] : centresOf(placement);
  const isSheltered = ({ token, base }: Standing): boolean =>
    setting("wallsShelter") && origins.every((origin) => wallsOf(token, "move").blocks(origin, base));

  const bases = all.map(({ base }) => base);
  // No index is the user's, so that nobody but `spared` is left out.
  const found = victims(placement, templateSizes(), bases, { whole: tableRules().wholeBaseUnderTemplate, user: -1 });
  return found
    .flatMap((index) => all[index] ?? [])
    .filter((one) => one.token !== spared && (level === null || levelOf(one.token) === level) && !isSheltered(one))
    .flatMap(({ token, base }) => {
      const { id, actor } = token;
      if (!id || !actor?.isUltenor || (moment ? actor.modelAt(moment) : actor.model).state.dead) return [];
      return [{ id, token, base, actor }];
    })
    .sort((a, b) => (a.id < b.id ? -1 : 1));
}

/**
 * Those that a card may name, and those that only a GM may know of: the hidden, and the `unseen`, which its author
 * could not see. An actor with two tokens under it is hit once.
 */
export function openAndCovert(covered: readonly Covered[], unseen: readonly string[]): [Covered[], Covered[]] {
  const isCovert = ({ id, token }: Covered): boolean => token.hidden || unseen.includes(id);
  const once = [...covered.filter((one) => !isCovert(one)), ...covered.filter(isCovert)].filter(
    ({ actor }, index, all) => all.findIndex((other) => other.actor === actor) === index,
  );
  return [once.filter((one) => !isCovert(one)), once.filter(isCovert)];
}

export function figuresOf(
  covered: readonly Covered[],
  laying: Laying,
  payload: Payload | null,
  moment: Moment,
): Struck[] {
  const bases = covered.map(({ base }) => base);
  const middle = payload?.halves ? atCentre(laying.placement, bases) : null;
  return covered.map(({ actor }, index) => {
    const { uuid: _uuid, ...named } = actor.party;
    if (!payload) return named;
    const { armour, toughness } = protectionOf(actor.modelAt(moment), payload.magical);
    const { primaryHand, earlier } = victimOf(actor, payload.type, moment);
    const gates = victimGates({ target: actor, moment });
    return {
      ...named,
      ...(index === middle && { centre: true }),
      ...(armour.some(Boolean) && { armour }),
      ...(toughness.length > 0 && { toughness }),
      ...(gates.length > 0 && { gates }),
      ...(primaryHand === "left" && { leftHanded: true }),
      ...(!payload.ongoing && earlier?.some(Boolean) && { earlier }),
    };
  });
}
