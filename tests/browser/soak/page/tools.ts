/** Cards' buttons, the tracker, the infirmary and the GM's tools. */
import { all, anyOption, clicking, type Deed, dialog, isAlive, models, ON } from "./hands.ts";
import { openTool, select, submit, until } from "./hands.ts";

/** One of the last few buttons in the chat that match. */
const onCard =
  (selector: string): Deed =>
  (chance) => {
    const button = chance.pick(all(`#chat button${selector}${ON}`).slice(-4));
    const id = button?.closest("[data-card]").dataset.card;
    return clicking(`${button?.dataset.cardAction} on ${game.messages.get(id)?.system.kind} ${id}`, button);
  };

const doing = (...actions: string[]) => `:is(${actions.map((action) => `[data-card-action="${action}"]`).join()})`;

const onTracker =
  (...steps: string[]): Deed =>
  (chance) => {
    const step = chance.pick(steps);
    // Stepping back from the first round would stop the combat.
    if (!game.combat?.started || (step.startsWith("previous") && game.combat.round < 2)) return;
    return clicking(step, document.querySelector(`#combat footer:not([hidden]) [data-action="${step}"]`));
  };

const withTool =
  (tool: string, valuesFor): Deed =>
  async (chance) => {
    const token = chance.pick(models().filter(isAlive));
    if (!token) return;
    select(token);
    openTool(tool);
    const form = await until(`the tool ${tool}`, dialog);
    const values = valuesFor(chance, form);
    return { label: `${token.name}: ${JSON.stringify(values)}`, fire: () => submit(form, values) };
  };

const poison: Deed = async (chance) => {
  const token = chance.pick(models().filter(isAlive));
  if (!token) return;
  const hazard = chance.pick(await game.packs.get("ultenor.hazards").getDocuments());
  const sheet = await token.actor.sheet.render({ force: true });
  return { label: `${hazard.name} on ${token.name}`, fire: () => sheet._onDropItem(new DragEvent("drop"), hazard) };
};

const care: Deed = async (chance) => {
  openTool("infirmary");
  await until("the infirmary", () => document.querySelector(".ultenor-infirmary [data-application-part]"));
  const button = chance.pick(all(`.ultenor-infirmary [data-care]${ON}`));
  if (!button) return;
  return {
    label: `${button.dataset.care} for ${button.dataset.patient}`,
    async fire() {
      button.click();
      await sandbox.isIdle();
      if (dialog()) submit(dialog());
    },
  };
};

/** Hides a foe from the players, or shows it again. */
const hide: Deed = (chance) => {
  const { document } = chance.pick(models().filter(({ actor }) => !actor.hasPlayerOwner)) ?? {};
  return document && { label: document.name, fire: () => document.update({ hidden: !document.hidden }) };
};

/** As a calendar module moves it. */
const turnClock =
  (way: number): Deed =>
  (chance) => {
    const seconds = way * chance.pick([3, 60, 3600]);
    if (game.time.worldTime + seconds >= 0) return { label: `${seconds} s`, fire: () => game.time.advance(seconds) };
  };

export const TRACKER_DEEDS: Record<string, Deed> = {
  nextTurn: onTracker("nextTurn"),
  nextRound: onTracker("nextRound"),
  stepBack: onTracker("previousTurn", "previousRound"),
};

export const TOOL_DEEDS: Record<string, Deed> = {
  answer: onCard(doing("carryOn", "react", "answerRequest", "apply")),
  react: onCard(doing("react")),
  undo: onCard(doing("undo")),
  verdict: onCard(doing("dismiss", "overrule")),
  button: onCard(`[data-card-action]:not(${doing("undo", "dismiss", "overrule", "carryOn", "react", "moveTemplate")})`),
  harm: withTool("harm", (chance, form) => ({ amount: 1 + chance.below(12), type: anyOption(chance, form, "type") })),
  condition: withTool("condition", (chance, form) => ({ what: anyOption(chance, form, "what") })),
  pass: withTool("pass", (chance, form) => ({ span: anyOption(chance, form, "span") })),
  calendar: turnClock(1),
  rewind: turnClock(-1),
  poison,
  care,
  hide,
};
