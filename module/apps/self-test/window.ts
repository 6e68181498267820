import { t } from "../../i18n.ts";
import { templatePath } from "../../system.ts";
import { CHECKS, type Report, type Result, runChecks } from "./run.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

const ICONS = { waiting: "ellipsis", passed: "check", failed: "xmark" };

class SelfTestWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "ultenor-self-test",
    classes: ["ultenor", "ultenor-self-test"],
    position: { width: 560, top: 40 },
    window: { title: "ULTENOR.SelfTest.title" },
  };

  static override PARTS = { page: { template: templatePath("self-test/window") } };

  #results: Result[] = [];
  #report: Report | null = null;
  #running: Promise<Report> | null = null;

  /** Asked again while it runs, it shows that run: two would share the temporary documents. */
  async check(): Promise<Report> {
    this.#running ??= this.#run().finally(() => (this.#running = null));
    return (await Promise.all([this.#running, this.render({ force: true })]))[0];
  }

  async #run(): Promise<Report> {
    [this.#results, this.#report] = [[], null];
    const report = await runChecks((result) => {
      this.#results.push(result);
      void this.render();
    });
    this.#report = report;
    await this.render();
    return report;
  }

  protected override _prepareContext() {
    const rows = Object.keys(CHECKS).map((check, index) => {
      const failure = this.#results[index]?.failure;
      const state = failure === undefined ? "waiting" : failure === null ? "passed" : "failed";
      const [label, word] = [t(`SelfTest.check.${check}`), t(`SelfTest.state.${state}`)];
      return { check, state, failure, label, word, icon: ICONS[state] };
    });
    const failed = rows.filter(({ failure }) => failure).length;
    const summary = t(`SelfTest.summary.${this.#report ? (failed ? "failed" : "passed") : "waiting"}`, { failed });
    return Promise.resolve({ tabs: {}, rows, summary, text: this.#report?.text });
  }

  protected override _onRender(): Promise<void> {
    this.element.querySelector("[data-copy]")?.addEventListener("click", () => void this.#copy());
    return Promise.resolve();
  }

  /** Over plain HTTP a page has no clipboard, so the text is selected as well. */
  async #copy(): Promise<void> {
    this.element.querySelector("textarea")?.select();
    try {
      await navigator.clipboard.writeText(this.#report?.text ?? "");
      ui.notifications.info(t("SelfTest.copied"));
    } catch {
      // The browser has no clipboard here, or refused it.
      ui.notifications.info(t("SelfTest.selected"));
    }
  }
}

let shown: SelfTestWindow | undefined;

export const showSelfTest = (): Promise<Report> => (shown ??= new SelfTestWindow()).check();
