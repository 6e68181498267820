/** What the GM fills in before a forecast, as the template shows it and as the rules take it. */
import { byName, t } from "../../i18n.ts";
import { byKey } from "../../rules/by-key.ts";
import { type Encounter, type Trial, TRIAL_KEYS, TRIAL_LIMITS } from "../../rules/forecast/encounter.ts";
import { shownName } from "../../secrets.ts";
import { readNumber } from "../numbers.ts";
import { type Roster, teamName, TEAMS } from "./roster.ts";
import { worldRules } from "./snapshot.ts";

export type Typed = Record<keyof Trial, string>;

const labelOf = (key: keyof Trial): string => t(`Forecast.field.${key}.name`);

export function encounterFrom(roster: Roster, typed: Typed): Encounter {
  const rules = worldRules();
  const limits = { ...TRIAL_LIMITS, actions: { min: 1, max: rules.actions.most } };
  return {
    sides: [roster.entrants("friendly"), roster.entrants("hostile")],
    ...byKey(TRIAL_KEYS, (key) => readNumber(typed[key], { label: labelOf(key), integer: true, ...limits[key] })),
    rules,
    at: game.time.worldTime,
  };
}

export function setupView(roster: Roster, typed: Typed) {
  const actors = game.actors.contents
    .filter((actor) => actor.isUltenor)
    .map((actor) => ({ uuid: actor.uuid, name: shownName(actor.party) }))
    .sort(byName);
  const teams = TEAMS.map((team) => ({
    team,
    name: teamName(team),
    actors,
    rows: roster.rows(team).map(({ uuid, name, count, actor }) => {
      const level = actor?.isUltenor ? actor.model.state.level : "none";
      return {
        uuid,
        name,
        count,
        img: actor?.img,
        gone: !actor,
        level: level === "none" ? null : { id: level, name: t(`Level.${level}`) },
        countLabel: t("Forecast.count", { name }),
        removeLabel: t("Forecast.remove", { name }),
      };
    }),
  }));
  const fields = TRIAL_KEYS.map((key) => ({
    key,
    label: labelOf(key),
    hint: t(`Forecast.field.${key}.hint`),
    value: typed[key],
  }));
  return { teams, fields };
}
