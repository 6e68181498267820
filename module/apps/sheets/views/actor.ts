import { figure, signed, t, translate } from "../../../i18n.ts";
import { tableFigures } from "../../../play/table/settings.ts";
import { distance, initiativeBonus, passiveDefence, type Stat, testRating } from "../../../rules/model/figures.ts";
import { ATTRIBUTES, LOCATIONS, SECONDARIES } from "../../../rules/terms.ts";
import { sorted } from "../sorting.ts";
import { bodyView } from "./body.ts";
import { button, fieldsOf, figureView, identityView, joined, proseView, stockDescription } from "./common.ts";
import type { FieldViewer, Viewing } from "./common.ts";
import { factsView } from "./facts.ts";
import { listsView } from "./lists.ts";
import { statusView } from "./status.ts";

function statView({ model }: Actor.Implementation, stat: Stat, base: ReturnType<FieldViewer>) {
  const name = t(`Stat.${stat}`);
  const rating = testRating(model, stat);
  return {
    stat,
    label: name,
    roll: t("Sheet.action.rollStat", { name, rating: figure(rating.total) }),
    dialog: button("rollStatDialog", "sliders", { name }),
    rating: figureView(stat, rating),
    trend: ["down", "level", "up"][Math.sign(rating.total - model.stats[stat]) + 1],
    base,
  };
}

const statsView = (actor: Actor.Implementation, field: FieldViewer) => ({
  attributes: ATTRIBUTES.map((stat) => ({
    ...statView(actor, stat, field(`attributes.${stat}`)),
    absent: actor.system.absent[stat],
  })),
  secondaries: SECONDARIES.map((stat) => statView(actor, stat, field(`secondaries.${stat}`))),
});

function tilesView({ model }: Actor.Implementation) {
  const length = (stat: "taxa" | "vision") => ({
    label: t("Sheet.inCentimetres", { name: t(`Stat.${stat}`) }),
    figure: figureView(stat, distance(model, stat)),
  });
  return [
    { label: t("Sheet.passiveDefence"), figure: figureView("defence", passiveDefence(model)) },
    { label: t("Stat.initiative"), figure: figureView("initiative", initiativeBonus(model), signed) },
    length("taxa"),
    length("vision"),
  ];
}

function poolsView({ system: { resources }, model }: Actor.Implementation, field: FieldViewer) {
  const pools = (["mana", "energiaVital", "virtude"] as const).map((pool) => {
    // A blank field follows its attribute, so it shows the figure that it stands for.
    const part = (key: "value" | "max") =>
      field(`resources.${pool}.${key}`, { placeholder: figure(resources[pool][key] ?? 0) });
    return { label: t(`Actor.FIELDS.resources.${pool}.label`), value: part("value"), max: part("max") };
  });
  const fadiga = field("resources.fadiga");
  const fromWounds = model.state.fadiga - resources.fadiga;
  const note = fromWounds > 0 && t("Sheet.fromWounds", { amount: signed(fromWounds) });
  return [...pools, { label: fadiga.label, value: fadiga, note }];
}

function groupsView(actor: Actor.Implementation, field: FieldViewer) {
  const { system } = actor;
  const groups = {
    profile: [
      field("defence", { choices: "DefencePolicy" }),
      field("primaryHand", { choices: "Side" }),
      field("size", { choices: "Size" }),
      field("diameter", { placeholder: figure(tableFigures()[system.size]) }),
      field("taxa", { placeholder: figure(tableFigures().taxa) }),
      ...["vision.range", "vision.angle"].map((path) => field(path)),
      field("undead", { placeholder: "—" }),
      ...["vision.eyeless", "vision.findsHidden"].map((path) => field(path)),
    ],
    purse: [field("resources.brigandinas")],
    standing: ["reputacao", "corrupcao", "pontos"].map((name) => field(`resources.${name}`)),
    absent: ATTRIBUTES.map((attribute) => field(`absent.${attribute}`)),
    locationNames: [
      field("anatomy", { choices: "Anatomy" }),
      ...LOCATIONS.toReversed().map((location) =>
        field(`locationNames.${location}`, { placeholder: actor.locationName(location) }),
      ),
    ],
  };
  return Object.fromEntries(
    Object.entries(groups).map(([name, fields]) => [name, { title: t(`Sheet.group.${name}`), fields }]),
  );
}

function subtitleOf(actor: Actor.Implementation): string {
  const traits = sorted(actor.itemsOf("trait"));
  const names = ["especie", "arquetipo", "caminho"].map((kind) => traits.find(({ system }) => system.kind === kind));
  const [species, ...calling] = names.map((trait) => trait?.name);
  return joined(species ?? translate(`TYPES.Actor.${actor.type}`), ...calling, t(`Size.${actor.system.size}`));
}

export async function actorView(actor: Actor.Implementation, viewing: Viewing) {
  const identity = identityView(actor, viewing);
  if (identity.limited) return identity;
  const field = fieldsOf(actor, viewing);
  return {
    ...identity,
    subtitle: subtitleOf(actor),
    status: statusView(actor, viewing),
    tiles: tilesView(actor),
    body: bodyView(actor),
    stats: statsView(actor, field),
    pools: poolsView(actor, field),
    groups: groupsView(actor, field),
    lists: listsView(actor, viewing),
    facts: factsView(actor, viewing),
    prose: await proseView(actor, "notes", stockDescription(actor.system.slug)),
  };
}
