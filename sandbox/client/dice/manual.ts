import { DialogV2 } from "../applications/dialog.ts";
import { h } from "../applications/dom.ts";
import { isPlain } from "../core/utils.ts";
import { game } from "../game/game.ts";
import type { Roll } from "./roll.ts";
import type { DiceTerm } from "./terms/dice-term.ts";
import type { EvaluationOptions } from "./terms/roll-term.ts";

export function registerManualDice(): void {
  game.settings.register("core", "manualDice", {
    name: "SANDBOX.Dice.Manual",
    hint: "SANDBOX.Dice.ManualHint",
    scope: "client",
    config: true,
    type: Boolean,
    default: false,
  });
}

/**
 * Runs a roll's evaluation, on dice that the user types in if they have asked for that. The formula's own dice come
 * from one prompt and go straight into the results, without a call to `roll()`. Each die that a modifier adds then
 * takes a prompt of its own.
 */
export async function withManualDice(roll: Roll, options: EvaluationOptions, evaluate: () => Promise<void>) {
  const interactive = options.allowInteractive !== false && !options.minimize && !options.maximize;
  const terms =
    interactive && game.settings.get("core", "manualDice") ? roll.dice.filter((die) => !die._evaluated) : [];
  const formula = roll.formula;
  for (const term of terms) term._checkLimit();
  const dice = terms.flatMap((term) => Array.from({ length: term.number }, () => term));
  const faceOf = dice.length > 0 ? await ask(formula, dice, "SANDBOX.Dice.Enter") : undefined;
  for (const [index, term] of dice.entries()) {
    term.results.push({ result: faceOf?.(index) ?? term.randomFace(), active: true });
    term._askForFace = async () => (await ask(formula, [term], "SANDBOX.Dice.EnterAnother"))(0);
  }
  try {
    await evaluate();
  } finally {
    for (const term of terms) term._askForFace = undefined;
  }
}

/** Prompts for one face of each die. A die left blank, or all of them if the prompt is closed, has no answer. */
async function ask(formula: string, dice: DiceTerm[], hint: string): Promise<(index: number) => number | undefined> {
  const inputs = dice.map(({ faces, denomination }, index) =>
    h("input", {
      type: "number",
      name: `die${index}`,
      min: "1",
      max: String(faces),
      step: "1",
      placeholder: denomination,
      "aria-label": game.i18n.format("SANDBOX.Dice.Die", { number: index + 1, die: denomination }),
      ...(index === 0 && { autofocus: "" }),
    }),
  );
  const answers = await DialogV2.input({
    classes: ["roll-resolver"],
    window: { title: "SANDBOX.Dice.Title", icon: "fa-solid fa-dice" },
    content: h(
      "div",
      {},
      h("p", { class: "formula" }, formula),
      h("div", { class: "faces" }, ...inputs),
      h("p", { class: "hint" }, game.i18n.localize(hint)),
    ),
    ok: { label: "SANDBOX.Dice.Submit" },
    render: (_event, dialog) => {
      dialog.element.addEventListener("click", refuseImpossibleFaces, { capture: true });
    },
  });
  return (index) => {
    const face = isPlain(answers) ? answers[`die${index}`] : undefined;
    return typeof face === "number" ? face : undefined;
  };
}

/** A dialog's button skips the browser's own check of its form. */
function refuseImpossibleFaces(event: Event): void {
  const button = event.target instanceof Element ? event.target.closest("button") : null;
  if (button?.dataset.action !== "ok" || button.form?.reportValidity()) return;
  event.preventDefault();
  event.stopPropagation();
}
