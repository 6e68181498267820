/** A report as the template draws it. Lengths are percentages, so the charts follow the window and their text doesn't. */
import { figure, percent, t } from "../../i18n.ts";
import { FATES } from "../../rules/forecast/fates.ts";
import type { Share } from "../../rules/forecast/margins.ts";
import type { Forecast } from "../../rules/forecast/simulation.ts";
import { teamName, TEAMS } from "./roster.ts";

export const grouped = (value: number): string => value.toLocaleString(game.i18n.lang);

const rough = (value: number): string => value.toLocaleString(game.i18n.lang, { maximumSignificantDigits: 2 });

const length = (fraction: number): string => `${(100 * fraction).toFixed(2)}%`;

/** The interval is lopsided near 0 and 1, so the margin that is written is its longer arm. */
function figures({ chance, low, high }: Share) {
  return {
    value: percent(chance),
    margin: `± ${rough(100 * Math.max(high - chance, chance - low))}`,
    interval: t("Forecast.interval", { low: percent(low), high: percent(high) }),
  };
}

const bar = (share: Share, tone: string) => ({
  ...figures(share),
  tone,
  width: length(share.chance),
  low: length(share.low),
  high: length(share.high),
});

/** The columns stand between these heights, with their figures above and their rounds below. */
const [CEILING, FLOOR] = [0.14, 0.85];
const [FEWEST_COLUMNS, MOST_LABELS] = [5, 8];

function durations({ mean, margin, ends }: Forecast["rounds"]) {
  const slots = Math.max(ends.length, FEWEST_COLUMNS);
  const tallest = Math.max(...ends.map(({ high }) => high));
  const height = (chance: number): number => ((FLOOR - CEILING) * chance) / tallest;
  const every = Math.ceil(slots / MOST_LABELS);
  // The margin is rounded up, so that a small one never reads as none.
  const average = margin === null ? figure(mean) : `${figure(mean)} ± ${figure(Math.ceil(100 * margin) / 100)}`;
  return {
    summary: t("Forecast.mean", { mean: average }),
    floor: length(FLOOR),
    columns: ends.map((share, index) => ({
      text: t("Forecast.endsIn", { round: index + 1, ...figures(share) }),
      round: index % every === 0 ? index + 1 : null,
      value: every === 1 ? percent(share.chance) : null,
      x: length((index + 0.12) / slots),
      middle: length((index + 0.5) / slots),
      width: length(0.76 / slots),
      y: length(FLOOR - height(share.chance)),
      height: length(height(share.chance)),
      low: length(FLOOR - height(share.low)),
      high: length(FLOOR - height(share.high)),
    })),
  };
}

export function chartsOf({ seed, fights, sides, draws, rounds }: Forecast) {
  const teams = TEAMS.flatMap((team, index) => (sides[index] ? { team, name: teamName(team), ...sides[index] } : []));
  return {
    basis: t("Forecast.basis", { fights: grouped(fights), seed }),
    outcomes: [
      ...teams.map(({ team, name, wins }) => ({ name, ...bar(wins, team) })),
      { name: t("Forecast.draw"), ...bar(draws, "draw") },
    ],
    durations: durations(rounds),
    fates: FATES.map((fate) => ({ name: t(`Forecast.fate.${fate}.name`), hint: t(`Forecast.fate.${fate}.hint`) })),
    teams: teams.map(({ team, name, fighters }) => ({
      team,
      name,
      fighters: fighters.map((fighter) => ({
        name: fighter.name,
        copies: fighter.count > 1 ? t("Forecast.each", { count: fighter.count }) : "",
        risks: FATES.map((fate) => bar(fighter[fate], fate)),
      })),
    })),
  };
}
