/** What each step of character creation shows. */
import { TRAIT_KINDS } from "../../data/item/trait.ts";
import { figure, signed, t, translate } from "../../i18n.ts";
import { type Attribute, ATTRIBUTES, RANKS, SECONDARIES, type Secondary, SIZES } from "../../rules/terms.ts";
import { joined, stockDescription } from "../sheets/views/common.ts";
import type { Catalogue } from "./catalogue.ts";
import { BUDGETS, type Draft, TRAIT_COUNTS } from "./draft.ts";

type AnyItem = Item.Implementation;
type Kind = (typeof TRAIT_KINDS)[number];

export const STEPS = ["identity", "traits", "stats", "skills", "gear", "summary"] as const;
export type Step = (typeof STEPS)[number];

const FIRST_KINDS: Kind[] = ["caminho", "especie"];

const sum = (values: Iterable<number>): number => [...values].reduce((total, value) => total + value, 0);
const budget = (used: number, of: number) => ({ text: t("Creation.budget", { used, of }), over: used > of });
const typeName = (type: string): string => translate(`TYPES.Item.${type}`);

function detailOf(item: AnyItem): string {
  if (item.is("trait")) {
    return joined(...item.system.modifiers.map(({ target, amount }) => `${t(`Stat.${target}`)} ${signed(amount)}`));
  }
  if (item.is("weapon")) {
    const { damage, type, hands, range } = item.system;
    const blow = `${t(`DamageType.${type}`)} ${figure(damage)}`;
    return joined(blow, hands === 2 && t("Creation.twoHands"), range > 0 && `${figure(range)} cm`);
  }
  if (!item.is("armour")) return "";
  const rd = Math.max(...Object.values(item.system.locations).map((location) => location.rd));
  return item.system.block > 0 ? t("Creation.block", { bonus: signed(item.system.block) }) : `${t("Stat.rd")} ${rd}`;
}

function list(id: string, title: string, items: AnyItem[], suggested: number, { picked }: Draft) {
  const choices = items.map((item) => ({
    ...{ uuid: item.uuid, name: item.name, img: item.img, detail: detailOf(item) },
    ...{ about: stockDescription(item.label.slug ?? ""), checked: picked.has(item.uuid) },
  }));
  return { id, title, choices, budget: budget(choices.filter(({ checked }) => checked).length, suggested) };
}

function listsOf(step: Step, draft: Draft, catalogue: Catalogue) {
  const traits = (kind: Kind) => {
    const items = catalogue.ofType("trait").filter(({ system }) => system.kind === kind);
    return list(kind, t(`TraitKind.${kind}`), items, TRAIT_COUNTS[kind] ?? 1, draft);
  };
  const ofType = (type: "spell" | "weapon" | "armour") =>
    list(type, typeName(type), catalogue.ofType(type), BUDGETS[type], draft);
  if (step === "identity") return FIRST_KINDS.map(traits);
  if (step === "gear") return [ofType("weapon"), ofType("armour")];
  if (step !== "traits") return [];
  return [...TRAIT_KINDS.filter((kind) => !FIRST_KINDS.includes(kind)).map(traits), ofType("spell")];
}

function statGroups({ stats }: Draft) {
  const group = (id: "attributes" | "secondaries", keys: readonly (Attribute | Secondary)[]) => ({
    ...{ id, title: t(`Creation.${id}`), budget: budget(sum(keys.map((key) => stats[key])), BUDGETS[id]) },
    rows: keys.map((key) => ({ key, name: t(`Stat.${key}`), about: t(`Creation.about.${key}`), value: stats[key] })),
  });
  return [group("attributes", ATTRIBUTES), group("secondaries", SECONDARIES)];
}

function skillsView(draft: Draft, catalogue: Catalogue) {
  const given = catalogue.givenSkills(draft);
  const rows = catalogue.skills.map((skill) => {
    const rank = draft.ranks.get(skill.uuid) ?? (given.includes(skill) ? 0 : null);
    return {
      ...{ uuid: skill.uuid, name: skill.name, about: t(`Stat.${skill.system.attribute}`), rank },
      known: rank !== null,
      optional: !given.includes(skill),
      ranks: RANKS.map((name, value) => ({ value, name: t(`Rank.${name}`), selected: value === rank })),
    };
  });
  return { rows, budget: budget(sum(draft.ranks.values()), BUDGETS.ranks) };
}

function summary(draft: Draft, catalogue: Catalogue) {
  const line = (title: string, names: string[], shown?: ReturnType<typeof budget>) => ({
    ...{ title, text: names.join(", ") || "—" },
    budget: shown?.over ? shown : null,
  });
  const lists = STEPS.flatMap((step) => listsOf(step, draft, catalogue)).flatMap(({ title, choices, budget }) => {
    const names = choices.filter(({ checked }) => checked).map(({ name }) => name);
    return names.length > 0 ? [line(title, names, budget)] : [];
  });
  const stats = statGroups(draft).map(({ title, rows, budget }) =>
    line(
      title,
      rows.map(({ name, value }) => `${name} ${value}`),
      budget,
    ),
  );
  const skills = catalogue
    .knownSkills(draft)
    .map(({ skill, rank }) => (rank > 0 ? `${skill.name} (${t(`Rank.${RANKS[rank] ?? "none"}`)})` : skill.name));
  return [
    line(t("Creation.name"), [draft.name.trim()]),
    line(t("Actor.FIELDS.size.label"), [t(`Size.${draft.size}`)]),
    ...stats,
    ...lists,
    line(t("Creation.step.skills"), skills, skillsView(draft, catalogue).budget),
    line(
      typeName("gear"),
      catalogue.gear(draft).map(({ name }) => name),
    ),
    line(t("Actor.FIELDS.resources.brigandinas.label"), [
      draft.money === null ? t("Creation.unrolled") : figure(draft.money),
    ]),
  ];
}

export function stepView(step: Step, draft: Draft, catalogue: Catalogue) {
  return {
    ...{ step, hint: t(`Creation.hint.${step}`), first: step === STEPS[0] },
    steps: STEPS.map((id) => ({ id, name: t(`Creation.step.${id}`), current: id === step })),
    lists: listsOf(step, draft, catalogue).filter(({ choices }) => choices.length > 0),
    identity: step === "identity" && {
      name: draft.name,
      sizes: SIZES.map((id) => ({ id, name: t(`Size.${id}`), selected: id === draft.size })),
    },
    stats: step === "stats" && statGroups(draft),
    skills: step === "skills" && skillsView(draft, catalogue),
    gear: step === "gear" && {
      kit: draft.kit,
      contents: catalogue.kit.map(({ name }) => name).join(", "),
      money: draft.money,
    },
    summary: step === "summary" && summary(draft, catalogue),
  };
}
