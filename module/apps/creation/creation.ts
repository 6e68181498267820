/** The guided path through creating a character. */
import { isTag } from "../../platform/nodes.ts";
import { ATTRIBUTES, SECONDARIES, SIZES } from "../../rules/terms.ts";
import { templatePath } from "../../system.ts";
import { openSheet } from "../open-sheet.ts";
import { GuideWindow } from "../adventure/guide-window.ts";
import { Catalogue } from "./catalogue.ts";
import { newDraft, rollMoney } from "./draft.ts";
import { filledBy, finish, mayCreate } from "./finish.ts";
import { type Step, STEPS, stepView } from "./view.ts";

/** They outlive the window, so that closing it by mistake loses nothing. */
let draft = newDraft();
let step: Step = STEPS[0];

function change(field: HTMLInputElement | HTMLSelectElement): void {
  const { name, value } = field;
  const checked = isTag(field, "input") && field.checked;
  if (name === "name") draft.name = value;
  else if (name === "size") draft.size = SIZES.find((size) => size === value) ?? draft.size;
  else if (name === "kit") draft.kit = checked;
  else if (name === "pick") draft.picked[checked ? "add" : "delete"](value);
  else if (value === "") draft.ranks.delete(name);
  else draft.ranks.set(name, Number(value));
}

export class Creation extends GuideWindow {
  static override DEFAULT_OPTIONS = {
    id: "ultenor-creation",
    classes: ["ultenor", "ultenor-guide-window"],
    position: { width: 760, height: 660 },
    window: { title: "ULTENOR.Creation.title", resizable: true },
  };

  static override PARTS = { page: { template: templatePath("adventure/creation") } };

  #loading: Promise<Catalogue> | undefined;

  get #catalogue(): Promise<Catalogue> {
    return (this.#loading ??= Catalogue.load());
  }

  protected async view() {
    if (!mayCreate(draft)) return { forbidden: true };
    return { ...stepView(step, draft, await this.#catalogue), fills: filledBy(draft)?.name };
  }

  protected override _onFirstRender(): Promise<void> {
    this.element.addEventListener("input", ({ target }) => {
      if (!isTag(target, "input", "select")) return;
      change(target);
      if (target.name !== "name") void this.render();
    });
    return super._onFirstRender();
  }

  protected async press(action: string, { dataset }: HTMLElement): Promise<void> {
    const by = Number(dataset.by);
    const stat = [...ATTRIBUTES, ...SECONDARIES].find((key) => key === dataset.stat);
    // An attribute of 0 would incapacitate.
    if (stat) draft.stats[stat] = Math.max(1, draft.stats[stat] + by);
    if (action === "turn") step = STEPS[STEPS.indexOf(step) + by] ?? step;
    if (action === "go") step = STEPS.find((id) => id === dataset.step) ?? step;
    if (action === "roll") await rollMoney(draft);
    if (action === "finish") await this.#finish();
  }

  async #finish(): Promise<void> {
    // Finishing refuses a blank name, whose field is then in view.
    if (!draft.name.trim()) step = STEPS[0];
    const actor = await finish(draft, await this.#catalogue);
    [draft, step] = [newDraft(), STEPS[0]];
    await this.close({ animate: false });
    if (!game.user.isGM && !game.user.character) await game.user.update({ character: actor.id });
    await openSheet(actor);
  }
}
