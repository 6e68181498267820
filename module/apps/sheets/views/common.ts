/** The shapes that the partials in templates/sheets/parts/ draw. */
import { figure, t } from "../../../i18n.ts";
import type { Sum } from "../../../rules/parts.ts";
import { RANKS } from "../../../rules/terms.ts";
import { rowsOf, tooltipOf } from "../../explain.ts";
import { type SheetDocument, storedField } from "../stored-field.ts";

/** The sheet that a view is for. */
export interface Viewing {
  rootId: string;
  editable: boolean;
}

export interface Button {
  action: string;
  icon: string;
  label: string;
}

export const button = (action: string, icon: string, data?: Record<string, string>): Button => ({
  action,
  icon,
  label: t(`Sheet.action.${action}`, data),
});

export const figureView = (key: string, sum: Sum, show: (total: number) => string = figure) => ({
  key,
  text: show(sum.total),
  tooltip: tooltipOf(sum),
  spoken: rowsOf(sum)
    .map(({ reason, amount }) => `${reason} ${amount}`)
    .join(", "),
});

export function paletteView({ name, system: { rank } }: Item.OfType<"skill">) {
  const rankName = (index: number): string => t(`Rank.${RANKS[index] ?? "none"}`);
  return {
    rank,
    label: t("Sheet.rankOf", { name }),
    text: rank ? `${rank} · ${rankName(rank)}` : rankName(0),
    niches: [1, 2, 3, 4, 5].map((niche) => ({
      rank: niche,
      filled: niche <= rank,
      text: `${rankName(niche)}: ${t(`Sheet.rankEffect.${niche}`)}`,
    })),
  };
}

interface FieldOptions {
  /** The key under which each of the field's choices is named, or the choices themselves by their values. */
  choices?: string | Map<string, string>;
  placeholder?: string;
}

function worded(value: unknown): string {
  if (typeof value === "boolean") return t(value ? "Sheet.effective.on" : "Sheet.effective.off");
  if (typeof value === "number") return figure(value);
  return typeof value === "string" && value ? value : "—";
}

/** Gives the views of a document's fields, by their paths under `system`. */
export const fieldsOf = (document: SheetDocument, { rootId }: Viewing) =>
  function fieldView(path: string, { choices, placeholder = "" }: FieldOptions = {}) {
    const { field, numeric, value, label, hint } = storedField(document, path);
    const named = typeof choices === "string" ? field.choices?.map((key) => [key, t(`${choices}.${key}`)]) : choices;
    const options =
      named && [...named].map(([key, name]) => ({ value: key, label: name, selected: key === String(value) }));
    const effective: unknown = foundry.utils.getProperty(document.system, path);
    const shown = options?.find((option) => option.value === String(effective))?.label ?? worded(effective);
    return {
      id: `${rootId}-${document.id ?? ""}-${path}`,
      name: `system.${path}`,
      label,
      hint,
      placeholder,
      numeric,
      // A phone's number pads have no minus sign.
      inputMode: numeric && (field.min ?? -1) >= 0 && (field.integer ? "numeric" : "decimal"),
      checkbox: typeof value === "boolean",
      value: typeof value === "number" ? figure(value) : value,
      options,
      // The control holds what is stored. A blank one's placeholder may already say what it comes to.
      effective: effective !== value && (!!value || value === 0 || shown !== placeholder) && shown,
    };
  };

export type FieldViewer = ReturnType<typeof fieldsOf>;

export interface FieldGroup {
  title: string;
  fields: ReturnType<FieldViewer>[];
}

/** It is titled `ULTENOR.Sheet.group.<name>`. */
export const group = (name: string, ...fields: FieldGroup["fields"]): FieldGroup => ({
  title: t(`Sheet.group.${name}`),
  fields,
});

/** `fallback` is text that is shown while the field is empty. */
export async function proseView(document: SheetDocument, path: string, fallback = "") {
  const { value, label } = storedField(document, path);
  const stored = typeof value === "string" ? value : "";
  const html = stored || (fallback && `<p>${foundry.utils.escapeHTML(fallback)}</p>`);
  const options = { secrets: document.isOwner, relativeTo: document };
  const enriched = await foundry.applications.ux.TextEditor.implementation.enrichHTML(html, options);
  return { name: `system.${path}`, uuid: document.uuid, label, value: stored, enriched };
}

/** What every sheet shows, and all that a user with limited permission sees. */
export const identityView = ({ name, img, limited }: SheetDocument, viewing: Viewing) => ({
  ...viewing,
  name,
  img,
  limited,
});

/** The stock text of a compendium document, in the reader's language. */
export const stockDescription = (slug: string): string =>
  slug && game.i18n.has(`ULTENOR.Description.${slug}`) ? t(`Description.${slug}`) : "";

export const joined = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(" · ");
