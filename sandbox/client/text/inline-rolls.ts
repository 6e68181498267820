import { h, icon } from "../applications/dom.ts";
import { parseRollCommand, runRollCommand, type RollCommand } from "../dice/chat-command.ts";
import { Roll } from "../dice/roll.ts";
import { onActivate } from "./activation.ts";
import type { Enricher } from "./enrich.ts";

const BUTTON = { role: "button", tabindex: "0" };
const DIE_ICON = "fa-solid fa-dice-d20";

/** `[[2d6]]` is rolled as the text is enriched; `[[/r 2d6]]` when it is clicked. Anything else stays as text. */
export const inlineRolls: Enricher = {
  pattern: /\[\[(.+?)\]\](?!\])(?:\{([^}]+)\})?/g,
  async enricher([, source = "", label], { rollData = {} }) {
    const command = parseRollCommand(source);
    const formula = Roll.replaceFormulaData(command?.formula ?? source, rollData).trim();
    if (!formula || !Roll.validate(formula)) return null;
    return command ? deferredRoll({ ...command, formula }, label) : immediateRoll(formula, label);
  },
};

function deferredRoll({ name, formula, flavor }: RollCommand, label = ""): HTMLElement {
  const data = { "data-mode": name, "data-formula": formula, "data-flavor": flavor || label };
  return h(
    "a",
    { class: "inline-roll", ...BUTTON, ...data, "data-tooltip-text": formula },
    icon(DIE_ICON),
    label || formula,
  );
}

async function immediateRoll(formula: string, label?: string): Promise<HTMLElement | null> {
  const roll = Roll.create(formula);
  try {
    await roll.evaluate({ allowInteractive: false });
  } catch {
    return null;
  }
  const data = { "data-roll": encodeURIComponent(JSON.stringify(roll)), "data-tooltip-text": roll.formula };
  const text = label ? `${label}: ${String(roll.total)}` : String(roll.total);
  return h("a", { class: "inline-roll inline-result", ...BUTTON, ...data }, icon(DIE_ICON), text);
}

/** Shows the dice behind a result, or hides them again. */
async function toggleDice(link: HTMLElement, stored: string): Promise<void> {
  if (link.classList.toggle("expanded")) {
    link.insertAdjacentHTML("beforeend", await Roll.fromJSON(decodeURIComponent(stored)).getTooltip());
  } else link.querySelector(".dice-tooltip")?.remove();
}

export function listenToInlineRolls(): void {
  onActivate("a.inline-roll", (link) => {
    const { roll, mode = "r", formula = "", flavor = "" } = link.dataset;
    return roll ? toggleDice(link, roll) : runRollCommand({ name: mode, formula, flavor });
  });
}
