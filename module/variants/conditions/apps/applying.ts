/** The ways in which a GM gives a condition: the sheet's form, the token HUD, and a drop. */
import { type Field, openForm, paragraphs, type Values } from "../../../apps/dialogs/form.ts";
import { reachableActors } from "../../../apps/selection.ts";
import { slugName, t } from "../../../i18n.ts";
import { post, requireAuthority } from "../../../play/cards/post.ts";
import { typedChoice } from "../../../play/procedures/typed.ts";
import { orWarn, Refusal } from "../../../refusal.ts";
import { LOCATIONS } from "../../../rules/terms.ts";
import { inflict, relieve, requireRow } from "../play/rulings.ts";
import { activeOn, factOf, isCombatCondition, requireSufferer } from "../play/state.ts";
import { ALL_GRADES, type Graded, KINDS, rowOf, slugOf } from "../rules/table.ts";

type AnyActor = Actor.Implementation;

const SLUG = /^cond-([a-z]+)(?:-(\d+))?$/;

function gradedBy(slug: string): Graded {
  const [, kind, grade = "1"] = SLUG.exec(slug) ?? [];
  return { kind: typedChoice("condition", kind, KINDS), grade: Number(grade) };
}

export async function openApplying(target: AnyActor, first?: Graded): Promise<void> {
  const options = ALL_GRADES.map(slugOf)
    .map((value) => ({ value, label: slugName(value) }))
    .sort((a, b) => a.label.localeCompare(b.label, game.i18n.lang));
  const chosen = (values: Values): Graded => gradedBy(values.text("condition"));
  const others = reachableActors().flatMap(({ uuid, name, token }) =>
    uuid === target.uuid ? [] : { value: uuid, label: token?.name ?? name },
  );
  const fields: Field[] = [
    { name: "condition", label: t("Cond.condition"), value: first ? slugOf(first) : "cond-anxiety", options },
    {
      ...{ name: "location", label: t("Card.location"), value: "rightArm" },
      options: LOCATIONS.map((value) => ({ value, label: target.locationName(value) })),
      when: (values) => !!rowOf(chosen(values))?.part,
    },
    {
      ...{ name: "other", label: t("Cond.controller"), value: others[0]?.value ?? "", options: others },
      when: (values) => chosen(values).kind === "controlled",
    },
    { name: "rounds", label: t("Cond.rounds"), value: 0, min: 0, when: (values) => !rowOf(chosen(values))?.permanent },
  ];
  await openForm({
    name: "condition-form",
    title: t("Cond.giveTo", { name: target.token?.name ?? target.name }),
    confirm: t("Cond.give"),
    fields,
    preview: (values) => paragraphs(t(`Description.${values.text("condition")}`)),
    submit(values) {
      const location = typedChoice("location", values.text("location"), LOCATIONS);
      const order = { ...chosen(values), location, other: values.text("other"), rounds: values.number("rounds") };
      return post(inflict, { target }, order);
    },
  });
}

/** At once, unless it needs a part or a controller. */
async function give(actor: AnyActor, { kind, grade }: Graded): Promise<void> {
  const cast = { actor: null, target: actor };
  requireSufferer(cast, "target");
  requireAuthority(game.user, inflict, cast);
  const asks = !!requireRow({ kind, grade }).part || kind === "controlled";
  await (asks ? openApplying(actor, { kind, grade }) : post(inflict, cast, { kind, grade }));
}

export function toggleCondition(target: AnyActor, id: string, active?: boolean): Promise<unknown> | null {
  if (!SLUG.test(id)) return null;
  const facts = activeOn(target).flatMap(({ fact }) => (slugOf(fact) === id ? fact.id : []));
  if (active === facts.length > 0) return Promise.resolve();
  return orWarn<unknown>(() => (facts.length > 0 ? post(relieve, { target }, { facts }) : give(target, gradedBy(id))));
}

export const dropCondition = (actor: AnyActor, item: Item.Implementation): Promise<void> | null =>
  isCombatCondition(item) ? give(actor, factOf(item)) : null;

export async function dropOnToken(
  item: Item.Implementation,
  token: TokenDocument.Implementation | undefined,
): Promise<void> {
  if (!isCombatCondition(item)) return;
  if (!token?.actor) throw new Refusal("cond.noToken");
  await give(token.actor, factOf(item));
}
