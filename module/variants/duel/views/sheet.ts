/** What a duellist's sheet shows, as plain data. */
import { singleTarget } from "../../../apps/selection.ts";
import {
  type Button,
  fieldsOf,
  type FieldViewer,
  figureView,
  identityView,
  proseView,
  stockDescription,
  type Viewing,
} from "../../../apps/sheets/views/common.ts";
import { figure, nameOf, percent, t } from "../../../i18n.ts";
import { orElse, Refusal } from "../../../refusal.ts";
import { isSecret, shownName } from "../../../secrets.ts";
import { lastRoundOf } from "../initiative.ts";
import { chipsOf } from "../marks.ts";
import { attackOf, type Duellist, heldWeapon, initiativeOf, parryOf, speedOf, type Weapon } from "../rules/duellist.ts";
import { defenderOf, fighterOf, labelOf } from "../rules/exchange.ts";
import { duelOdds } from "../rules/odds.ts";
import { isDuelOn } from "../settings.ts";
import { requireDuellist, stateOf } from "../state.ts";

const command = (action: string, icon: string, key: string): Button => ({ action, icon, label: t(key) });

function tilesOf(actor: Actor.Implementation, state: Duellist) {
  const weapon = heldWeapon(state);
  const sums = {
    initiative: initiativeOf(state, lastRoundOf(actor)),
    attack: weapon && attackOf(state, weapon),
    parry: weapon && parryOf(state, weapon),
    speed: speedOf(state),
  };
  return Object.entries(sums).map(([key, sum]) => ({
    label: t(`Duel.short.${key}`),
    figure: sum && figureView(key, sum),
  }));
}

/** The attack's button, with its odds against the user's target, or with why there are none. */
function strikeView(actor: Actor.Implementation, state: Duellist) {
  const label = t("Action.duelAttack.name");
  const withOdds = () => {
    const target = requireDuellist({ actor, target: singleTarget().actor }, "target");
    if (target.uuid === actor.uuid) throw new Refusal("selfTarget", { name: actor.party });
    if (!heldWeapon(state)) throw new Refusal("duel.unarmed", { name: actor.party });
    const foe = stateOf(target);
    const { damage, ...chances } = duelOdds({ attacker: fighterOf(state), defender: defenderOf(foe) }, foe.pv.value);
    const odds = [...Object.entries(chances).map(([id, chance]) => [id, percent(chance)]), ["damage", figure(damage)]];
    return {
      label: t("Duel.sheet.attack", { name: shownName(target.party) }),
      odds: !isSecret(target.party) && odds.map(([id, text]) => ({ id, text, label: t(`Duel.odds.${id}`) })),
    };
  };
  return orElse(withOdds, ({ message }) => ({ label, note: message }));
}

function weaponView(weapon: Weapon, index: number, field: FieldViewer, { editable }: Viewing) {
  const { state } = weapon;
  const named = { weapon: nameOf(labelOf(weapon)) };
  const own = (path: string) => field(`weapons.${index}.${path}`);
  const lost = state === "dropped" || state === "broken";
  const mend =
    state === "broken"
      ? command("repair", "hammer", "Duel.sheet.repair")
      : command("pickUp", "hand", "Action.duelPickUp.name");
  return {
    state,
    name: { ...own("name"), placeholder: nameOf(labelOf({ ...weapon, name: "" })) },
    ...Object.fromEntries(["initiative", "attack", "parry", "dice", "bonus"].map((path) => [path, own(path)])),
    hold: !lost && { action: "hold", icon: "hand", on: state === "held", label: t("Duel.sheet.hold", named) },
    remove: { action: "removeWeapon", icon: "trash", label: t("Duel.sheet.removeWeapon", named) },
    problem: lost && t(`Duel.sheet.${state}`),
    commands: editable ? [mend] : [],
  };
}

function commandsOf({ prone, beaten }: Duellist): Button[] {
  const ruling = beaten
    ? command("restore", "rotate-left", "Duel.sheet.restore")
    : command("beat", "gavel", "Duel.sheet.beat");
  return [
    ...(prone ? [command("stand", "person-arrow-up-from-line", "Action.duelStand.name")] : []),
    ...(game.user.isGM ? [ruling, command("editFumbles", "table-list", "Duel.fumble.table")] : []),
  ];
}

export async function duellistView(actor: Actor.Implementation, viewing: Viewing) {
  const identity = identityView(actor, viewing);
  if (!isDuelOn()) return { ...identity, off: t("Duel.sheet.off", { setting: t("Setting.duel.name") }) };
  if (identity.limited) return identity;
  const state = stateOf(actor);
  const field = fieldsOf(actor, viewing);
  const playing = viewing.editable && !actor.pack;
  const share = Math.round(100 * Math.clamp(state.pv.value / state.pv.max, 0, 1));
  return {
    ...identity,
    chips: chipsOf(state),
    tiles: tilesOf(actor, state),
    pv: { value: field("pv.value"), max: field("pv.max"), share },
    values: ["protection", "constitution", "endurance", "speed", "rm", "wounds"].map((path) =>
      field(path, { placeholder: "—" }),
    ),
    strike: playing && strikeView(actor, state),
    columns: ["initiative", "attack", "parry", "impact"].map((key) => t(`Duel.short.${key}`)),
    weapons: state.weapons.map((weapon, index) => weaponView(weapon, index, field, viewing)),
    ownDice: field("ownDice"),
    commands: playing ? commandsOf(state) : [],
    prose: await proseView(actor, "notes", stockDescription(actor.system.slug)),
  };
}
