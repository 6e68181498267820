import { once } from "../../play/cards/answer.ts";
import { orWarn } from "../../refusal.ts";
import { PageWindow } from "../page-window.ts";

const open = new Map<string, GuideWindow>();

/** What the welcome, the tour and character creation share: buttons that say `data-press`. */
export abstract class GuideWindow extends PageWindow {
  protected readonly root = ".ultenor-guide";

  protected abstract view(): object | Promise<object>;

  protected abstract press(action: string, button: HTMLElement): unknown;

  protected override async _prepareContext() {
    // The settings make a new window at each click, which takes the place of the one that is open.
    const earlier = open.get(this.id);
    open.set(this.id, this);
    if (earlier !== this && earlier?.rendered) await earlier.close({ animate: false });
    return { tabs: {}, ...(await this.view()) };
  }

  protected override _onFirstRender(): Promise<void> {
    this.element.addEventListener("click", ({ target, detail }) => {
      const button = (target as Element).closest<HTMLElement>("[data-press]");
      const action = button?.dataset.press;
      // The second half of a double click would land on whichever button has taken the place of the first.
      if (action && (detail < 2 || "repeats" in button.dataset))
        void this.run(action, () => this.press(action, button));
    });
    return Promise.resolve();
  }

  /** Does a thing, unless it is already under way, and shows the result. */
  protected run(name: string, work: () => unknown): Promise<void> {
    return once(`${this.id} ${name}`, () => orWarn(work)).then(() => {
      if (this.rendered) void this.render();
    });
  }
}
