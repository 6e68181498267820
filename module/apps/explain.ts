/** How a number explains itself: as rows for a template, or as a tooltip. */
import { figure, reasonOf, signed, t } from "../i18n.ts";
import { isElement } from "../platform/nodes.ts";
import type { Sum } from "../rules/parts.ts";

export interface Row {
  reason: string;
  amount: string;
}

export const rowsOf = ({ parts }: Sum): Row[] =>
  parts.map((part, index) => ({ reason: reasonOf(part), amount: (index === 0 ? figure : signed)(part.amount) }));

/** HTML for `data-tooltip-html`: the parts and their total. */
export function tooltipOf(sum: Sum): string {
  const row = ({ reason, amount }: Row): string =>
    `<div><dt>${foundry.utils.escapeHTML(reason)}</dt><dd>${amount}</dd></div>`;
  const rows = [...rowsOf(sum), { reason: t("Total"), amount: figure(sum.total) }];
  return `<div class="ultenor"><dl class="ultenor-sum">${rows.map(row).join("")}</dl></div>`;
}

/** Shows an element's own tooltip at once. */
export function showTooltip(element: HTMLElement): void {
  const { tooltipHtml: html, tooltipText: text = "" } = element.dataset;
  game.tooltip.activate(element, html ? { html } : { text });
}

/** Foundry shows tooltips only on hover. This shows those inside `root` on keyboard focus too. */
export function showTooltipsOnFocus(root: HTMLElement): void {
  root.addEventListener("focusin", ({ target }) => {
    if (isElement(target) && target.matches(":focus-visible:is([data-tooltip-html], [data-tooltip-text])")) {
      showTooltip(target);
    }
  });
  root.addEventListener("focusout", () => {
    game.tooltip.deactivate();
  });
}
