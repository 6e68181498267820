import { t } from "../i18n.ts";
import { stableId } from "../ids.ts";
import { alwaysShowIcon } from "../platform/effects.ts";
import { type Status, STATUSES } from "../rules/wounds/facts.ts";
import { systemPath } from "../system.ts";

const IDS = new Map(STATUSES.map((status) => [status, stableId("status", status)]));

export const statusEffectId = (status: Status): string => IDS.get(status) ?? "";

const statusIcon = (status: Status): string => systemPath(`assets/statuses/${status}.svg`);

/** These follow from a wound, or name what only a card can, so they can't be set by hand. */
const DERIVED: readonly Status[] = [
  "ongoing",
  "dying",
  "poisoned",
  "diseased",
  "holding",
  "strangled",
  "aiming",
  "casting",
];

export const MANUAL_STATUSES = STATUSES.filter((status) => !DERIVED.includes(status));

/** The token HUD also has the holder's side of a hold, which a click can only end. */
export const TOGGLED_STATUSES: readonly Status[] = [...MANUAL_STATUSES, "holding"];

/** What a price bought, which a click in the token HUD would give for nothing. */
const BOUGHT: readonly Status[] = ["quickDraw", "virtue"];

export const statusEffectData = (status: Status) => ({
  _id: statusEffectId(status),
  name: t(`Status.${status}`),
  img: statusIcon(status),
  statuses: [status],
  ...(status === "dead" && { flags: { core: { overlay: true } } }),
  ...alwaysShowIcon(),
});

export function registerStatuses(): void {
  // Assigning a whole new list works on both versions, where editing it in place doesn't.
  CONFIG.statusEffects = STATUSES.map((status) => ({
    id: status,
    _id: statusEffectId(status),
    name: `ULTENOR.Status.${status}`,
    img: statusIcon(status),
    hud: TOGGLED_STATUSES.includes(status) && !BOUGHT.includes(status),
  }));
}
