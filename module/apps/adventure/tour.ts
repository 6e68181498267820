/** A tour of one attack, which moves on as the user does each thing. */
import { t } from "../../i18n.ts";
import { entryFor } from "../../play/commit/ledger.ts";
import { coalesced, nextFrame } from "../../soon.ts";
import { templatePath } from "../../system.ts";
import { selectedActors, targetedActors } from "../selection.ts";
import { GuideWindow } from "./guide-window.ts";

const STEPS = ["select", "target", "attack", "card", "undo"] as const;

let progress: { tour: Tour; card: string | null; read: boolean } | undefined;

function currentStep(): (typeof STEPS)[number] | "done" {
  const { card, read } = progress ?? {};
  if (card && entryFor(card)?.state === "undone") return "done";
  if (card && game.messages.has(card)) return read ? "undo" : "card";
  const [attacker, ...others] = selectedActors();
  if (!attacker || others.length > 0) return "select";
  const [target, ...more] = targetedActors();
  return target && target !== attacker && more.length === 0 ? "attack" : "target";
}

export class Tour extends GuideWindow {
  static override DEFAULT_OPTIONS = {
    id: "ultenor-tour",
    classes: ["ultenor", "ultenor-guide-window"],
    position: { width: 330, top: 70, left: 120 },
    window: { title: "ULTENOR.Tour.title" },
  };

  static override PARTS = { page: { template: templatePath("adventure/tour") } };

  /** On the window itself, since a `:has` that looks deeper costs the whole page time at every change. */
  protected override _onRender(): Promise<void> {
    this.element.dataset.tour = currentStep();
    return Promise.resolve();
  }

  protected view() {
    if (progress?.tour !== this) progress = { tour: this, card: null, read: false };
    const step = currentStep();
    const reached = step === "done" ? STEPS.length : STEPS.indexOf(step);
    // Only a GM has the Undo button.
    const text = step === "undo" && !game.user.isGM ? "askUndo" : step;
    return {
      heading: t(`Tour.${text}.heading`),
      text: t(`Tour.${text}.text`),
      count: t("Tour.count", { step: Math.min(reached + 1, STEPS.length), steps: STEPS.length }),
      pips: STEPS.map((_step, index) => index <= reached),
      next: step === "card",
      last: step === "undo" || step === "done",
    };
  }

  protected override _onFirstRender(): Promise<void> {
    // A button that took the focus would keep T from the canvas.
    this.element.querySelector(".window-content")?.addEventListener("mousedown", (event) => {
      event.preventDefault();
    });
    return super._onFirstRender();
  }

  protected async press(action: string): Promise<void> {
    if (action === "next" && progress) progress.read = true;
    else await this.close();
  }
}

export function keepTourCurrent(): void {
  const redraw = coalesced(nextFrame, () => {
    if (progress?.tour.rendered) void progress.tour.render();
  });
  // The ledger, which says what was undone, is kept in settings.
  for (const hook of ["controlToken", "targetToken", "createSetting", "updateSetting", "deleteChatMessage"] as const) {
    Hooks.on(hook, redraw);
  }
  Hooks.on("ultenor.attack", ({ message }) => {
    if (progress?.tour.rendered && message.author?.isSelf && currentStep() !== "done") progress.card = message.id;
    redraw();
  });
}
