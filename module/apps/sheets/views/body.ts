/** What the silhouette shows on each location. */
import { t } from "../../../i18n.ts";
import { rdAt } from "../../../rules/model/figures.ts";
import { LEVELS, type Location, LOCATIONS } from "../../../rules/terms.ts";
import { isWound, runningEffects } from "../../../rules/wounds/course.ts";
import { ARM_PARTS, type BodyPart, type Effect, LEG_PARTS } from "../../../rules/wounds/facts.ts";
import { figureView } from "./common.ts";

/** A limb is drawn in three segments, and the head in one. This is the first that goes with each part. */
const SEGMENTS: Partial<Record<BodyPart, number>> = {
  shoulder: 0,
  arm: 0,
  elbow: 1,
  forearm: 1,
  hand: 2,
  leg: 0,
  thigh: 0,
  shin: 1,
  foot: 2,
  head: 0,
  neck: 0,
};

const HEAD: readonly unknown[] = ["head", "face", "eye", "ear", "nose", "scalp"];

/** Where an injury shows: on the part that it names, which whole-body damage also does, or else where the wound is. */
function placesOf({ part, side }: Effect, wounded: Location | null): (Location | null)[] {
  const among = (parts: readonly unknown[]): boolean => parts.includes(part);
  const limb = among(ARM_PARTS) ? "Arm" : among(LEG_PARTS) && "Leg";
  if (limb && side) return side === "both" ? [`left${limb}`, `right${limb}`] : [`${side}${limb}`];
  return [among(HEAD) ? "head" : wounded];
}

function injuriesOf({ body }: Actor.Implementation) {
  return runningEffects(body, game.time.worldTime).flatMap(({ fact, effect }) => {
    const subject = effect.kind === "note" && effect.subject === "destroyed" ? "severed" : effect.subject;
    const shown = subject === "scar" || subject === "severed" || subject === "fracture";
    if (!shown || !isWound(fact)) return [];
    return placesOf(effect, fact.location).map((location) => ({ location, subject, part: effect.part }));
  });
}

function placeView(actor: Actor.Implementation, location: Location | null, all: ReturnType<typeof injuriesOf>) {
  const states = actor.model.state.wounds;
  const wounds = actor.itemsOf("wound").flatMap(({ id, name, system }) => {
    const level = states[id ?? ""]?.level ?? "none";
    return system.location === location && level !== "none" ? [{ name, level }] : [];
  });
  const level = LEVELS.findLast((worst) => wounds.some((wound) => wound.level === worst));
  const injuries = all.filter((injury) => injury.location === location);
  const cuts = injuries.map(({ subject, part }) => (subject === "severed" && part ? SEGMENTS[part] : null) ?? Infinity);
  return {
    level,
    levelName: level && t(`Level.${level}`),
    count: wounds.length,
    tooltip: wounds.map(({ name }) => foundry.utils.escapeHTML(name)).join("<br>"),
    marks: [...new Set(injuries.map(({ subject }) => t(`Sheet.mark.${subject}`)))],
    scarred: injuries.some(({ subject }) => subject === "scar"),
    lost: [0, 1, 2].map((segment) => segment >= Math.min(...cuts)),
  };
}

export function bodyView(actor: Actor.Implementation) {
  const injuries = injuriesOf(actor);
  const regions = LOCATIONS.toReversed().map((location) => {
    const rd = rdAt(actor.model, location);
    const armour = { rd: figureView(`rd-${location}`, rd), armoured: rd.total > 0 };
    const view = { location, name: actor.locationName(location), ...armour, ...placeView(actor, location, injuries) };
    return [location, view] as const;
  });
  return { regions: Object.fromEntries(regions), whole: placeView(actor, null, injuries) };
}
