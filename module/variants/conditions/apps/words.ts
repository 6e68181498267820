import { slugName, t } from "../../../i18n.ts";
import type { Fact } from "../rules/sufferer.ts";
import { slugOf } from "../rules/table.ts";

/** With its part, by the actor's own name for that. */
export function factName(fact: Fact, actor: Actor.Implementation): string {
  const name = slugName(slugOf(fact));
  return fact.location ? t("Cond.onPart", { name, part: actor.locationName(fact.location) }) : name;
}
