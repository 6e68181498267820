/** One fighter during one fight: the facts of its body, and what is left of its gear. */
import { type Skill, skillIn } from "../attack/arms.ts";
import { droppedBy, isInHand } from "../model/hands.ts";
import type { Model, Piece } from "../model/model.ts";
import { blockOf } from "../resources/durability.ts";
import type { Location } from "../terms.ts";
import type { Body, BodyState } from "../wounds/body-state.ts";
import { bodyState } from "../wounds/derive.ts";
import type { Effect, NewCondition, NewWound } from "../wounds/facts.ts";
import type { Stamps } from "../wounds/stamps.ts";
import { withWeakness } from "../wounds/weakness.ts";
import type { Entrant, Training, Weapon, WorldRules } from "./encounter.ts";

export const modelOf = ({ stats, size, modifiers }: Entrant, armour: Entrant["armour"], state: BodyState): Model => ({
  stats,
  size,
  modifiers,
  armour: armour.filter((piece) => isInHand(piece, state)),
  state,
});

function stamped<Fact extends { id: string }>(facts: readonly Fact[], stamps: { id: string; changes: object }[]) {
  return facts.map((fact): Fact => ({ ...fact, ...stamps.find(({ id }) => id === fact.id)?.changes }));
}

/** The entrant is never changed, so that every fight starts from the same one. */
export class Contender {
  readonly entrant: Entrant;
  readonly side: number;
  readonly weapons: Weapon[];
  body: Body;
  /** The actions that it has spent this round. */
  used = 0;
  /** Whether a blow in melee has wounded it this round. */
  shaken = false;
  foe: Contender | null = null;
  /** The weapon that it has left in someone. */
  stuck: { weapon: Weapon; victim: Contender; wound: string } | null = null;
  readonly #rules: WorldRules;
  #armour: Entrant["armour"];
  #model: Model | null;
  #now: number;
  #facts = 0;

  /** `model` is the entrant's at `now`, which is derived once for all fights. */
  constructor(entrant: Entrant, side: number, rules: WorldRules, model: Model, now: number) {
    this.entrant = entrant;
    this.side = side;
    this.weapons = entrant.weapons.map((weapon) => ({ ...weapon }));
    this.body = entrant.body;
    this.#rules = rules;
    this.#armour = entrant.armour;
    this.#model = model;
    this.#now = now;
  }

  get now(): number {
    return this.#now;
  }

  get model(): Model {
    return (this.#model ??= modelOf(this.entrant, this.#armour, bodyState(this.body, this.#now, this.#rules.wounds)));
  }

  get state(): BodyState {
    return this.model.state;
  }

  skill(training: Training): Skill {
    return "slug" in training ? skillIn(this.model, training, this.#rules.highestRank) : training;
  }

  beginRound(now: number): void {
    if (now >= (this.#model?.state.nextChange ?? Infinity)) this.#model = null;
    this.#now = now;
    this.used = 0;
    this.shaken = false;
  }

  /** Stores the wounds of one blow in place of those that it `replaces`, and gives their ids. */
  addWounds(dealt: readonly NewWound[], replaces: readonly string[] = []): string[] {
    const blow = this.#newId();
    const wounds = dealt.map((wound) => ({ ...wound, id: this.#newId(), blow, effects: this.#stored(wound.effects) }));
    this.#change({ wounds: [...this.body.wounds.filter(({ id }) => !replaces.includes(id)), ...wounds] });
    return wounds.map(({ id }) => id);
  }

  addCondition(condition: NewCondition): void {
    this.#change({ conditions: [...this.body.conditions, { ...condition, id: this.#newId() }] });
  }

  stamp({ wounds, conditions }: Stamps): void {
    this.#change({ wounds: stamped(this.body.wounds, wounds), conditions: stamped(this.body.conditions, conditions) });
  }

  /** Takes a point of Durabilidade from a piece of its armour. */
  wear({ id, block, locations: before }: Piece, location: Location): void {
    const locations = { ...before, [location]: { ...before[location], durability: before[location].durability - 1 } };
    const worn = { locations, block: blockOf({ block, locations }) };
    this.#armour = this.#armour.map((piece) => (piece.id === id ? { ...piece, ...worn } : piece));
    this.#model = null;
  }

  #stored(effects: Effect[]): Effect[] {
    return (this.#rules.weakAfterParalysis ? withWeakness(effects) : effects).map((effect) =>
      effect.kind === "drop"
        ? { ...effect, items: droppedBy(effect, [...this.weapons, ...this.#armour], this.state) }
        : effect,
    );
  }

  #change(facts: Partial<Body>): void {
    this.body = { ...this.body, ...facts };
    this.#model = null;
  }

  /** No document's id has a "#". */
  #newId(): string {
    return `#${this.#facts++}`;
  }
}
