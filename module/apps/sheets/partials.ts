import { templatePath } from "../../system.ts";

const PARTIALS = `armour banner body commands coverage fact fact-list facts field fields figure gear input limited list
  modifiers name niches pools portrait prose ranks silhouette skills spells stats switch timers tool traits weapons`;

let loading: Promise<unknown> | undefined;

/** Makes each file of templates/sheets/parts/ a partial, named `ultenor-<file>`. */
export function loadPartials(): Promise<unknown> {
  const paths = PARTIALS.split(/\s+/).map((name) => [`ultenor-${name}`, templatePath(`sheets/parts/${name}`)] as const);
  return (loading ??= foundry.applications.handlebars.loadTemplates(Object.fromEntries(paths)));
}
