/** Who the GM has put on each side. It keeps uuids, so a forecast reads each actor as it is by then. */
import { findActor } from "../../documents/find.ts";
import { t } from "../../i18n.ts";
import { sideOf } from "../../play/rounds/sides.ts";
import { Refusal } from "../../refusal.ts";
import { type Entrant, headCount, LARGEST_SIDE } from "../../rules/forecast/encounter.ts";
import { shownName } from "../../secrets.ts";
import { readNumber } from "../numbers.ts";
import { entrantOf } from "./snapshot.ts";

export const TEAMS = ["friendly", "hostile"] as const;
export type Team = (typeof TEAMS)[number];

export const teamName = (team: Team): string => t(`Round.sides.${team}`);

interface Row {
  uuid: string;
  /** As it was last seen, to name one that has since been deleted. */
  name: string;
  /** As typed. */
  count: string;
}

/** A token, a combatant, or anything else that may have an actor. */
interface Candidate {
  name: string | null | undefined;
  actor: Actor.Implementation | null;
}

export class Roster {
  readonly #rows: Record<Team, Row[]> = { friendly: [], hostile: [] };

  get isEmpty(): boolean {
    return TEAMS.every((team) => this.#rows[team].length === 0);
  }

  /** Those who share a name are numbered. */
  rows(team: Team): (Row & { actor: Actor.Implementation | null })[] {
    const rows = this.#rows[team].map((row) => {
      const actor = findActor(row.uuid);
      if (actor) row.name = shownName(actor.party);
      return { ...row, actor };
    });
    return rows.map((row) => {
      const namesakes = rows.filter(({ name }) => name === row.name);
      return namesakes.length > 1 ? { ...row, name: `${row.name} ${namesakes.indexOf(row) + 1}` } : row;
    });
  }

  /** Adds those who aren't on this side yet, and gives a sentence for each that can't fight. */
  add(team: Team, candidates: readonly Candidate[]): string[] {
    return candidates.flatMap(({ name, actor }) => {
      if (!actor) return t("Forecast.noActor", { name: name ?? "" });
      if (!actor.isUltenor) return t("Forecast.notOurs", { name: name ?? "" });
      const { uuid } = actor;
      if (!this.#rows[team].some((row) => row.uuid === uuid)) this.#rows[team].push({ uuid, name: "", count: "1" });
      return [];
    });
  }

  remove(team: Team, uuid: string): void {
    this.#rows[team] = this.#rows[team].filter((row) => row.uuid !== uuid);
  }

  setCount(team: Team, uuid: string, typed: string): void {
    for (const row of this.#rows[team]) if (row.uuid === uuid) row.count = typed;
  }

  /** Replaces both sides with a combat's allies and enemies, and gives a sentence for each that is left out. */
  takeFrom(combat: Combat.Implementation): string[] {
    // Not in the order of initiative, or rolling it would change the dice that each fighter gets from a seed.
    const key = ({ name, actor }: Candidate): string => `${name ?? ""} ${actor?.uuid ?? ""}`;
    const fighting = combat.turns.filter(({ isDefeated }) => !isDefeated).sort((a, b) => key(a).localeCompare(key(b)));
    const notes = TEAMS.flatMap((team) => {
      this.#rows[team] = [];
      return this.add(
        team,
        fighting.filter((combatant) => sideOf(combatant) === team),
      );
    });
    const neutral = fighting.filter((combatant) => sideOf(combatant) === "neutral");
    return [...notes, ...neutral.map(({ name }) => t("Forecast.neutral", { name: name ?? "" }))];
  }

  /** Refuses a side that can't fight, saying why. */
  entrants(team: Team): Entrant[] {
    const side = teamName(team);
    const rows = this.rows(team);
    if (rows.length === 0) throw new Refusal("forecast.emptySide", { side });
    const entrants = rows.map(({ actor, name, count }) => {
      if (!actor?.isUltenor) throw new Refusal("forecast.gone", { name });
      const limits = { label: t("Forecast.count", { name }), integer: true, min: 1, max: LARGEST_SIDE };
      return entrantOf(actor, name, readNumber(count, limits));
    });
    const count = headCount(entrants);
    if (count > LARGEST_SIDE) throw new Refusal("forecast.tooMany", { side, count, most: LARGEST_SIDE });
    if (rows.every(({ actor }) => actor?.model.state.helpless)) throw new Refusal("forecast.allDown", { side });
    return entrants;
  }
}
