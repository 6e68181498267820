/** The window in which a GM sets two sides against each other, and reads how it tends to go. */
import { findActor } from "../../documents/find.ts";
import { t } from "../../i18n.ts";
import { isTag } from "../../platform/nodes.ts";
import { orElse, Refusal } from "../../refusal.ts";
import { byKey } from "../../rules/by-key.ts";
import { DEFAULT_TRIAL, TRIAL_KEYS } from "../../rules/forecast/encounter.ts";
import type { Forecast } from "../../rules/forecast/simulation.ts";
import { setting } from "../../settings.ts";
import { templatePath } from "../../system.ts";
import { PageWindow } from "../page-window.ts";
import { selectedTokens } from "../selection.ts";
import { chartsOf, grouped } from "./charts.ts";
import { Roster, type Team, TEAMS } from "./roster.ts";
import { runForecast } from "./run.ts";
import { encounterFrom, setupView, type Typed } from "./setup.ts";

const TACTICS = ["reach", "target", "weapon", "defence", "courage", "end"];
const LEFT_OUT = ["table", "manoeuvres", "magic", "help", "variants"];

/** The side and the row that a control belongs to. */
function placeOf(control: Element): { team: Team | undefined; uuid: string } {
  const team = TEAMS.find((each) => control.closest(`[data-team="${each}"]`));
  return { team, uuid: control.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "" };
}

export class ForecastWindow extends PageWindow {
  static override DEFAULT_OPTIONS = {
    id: "ultenor-forecast",
    classes: ["ultenor", "ultenor-forecast"],
    position: { width: 840, height: 720 },
    window: { title: "ULTENOR.Tool.forecast", resizable: true },
  };

  static override PARTS = { page: { template: templatePath("forecast/window") } };

  protected readonly root = ".ultenor-forecast-page";
  readonly roster = new Roster();
  readonly #typed: Typed = {
    ...byKey(TRIAL_KEYS, (key) => String(DEFAULT_TRIAL[key])),
    actions: String(Math.min(setting("freeActions"), setting("mostActions"))),
  };
  #messages: string[] = [];
  #running: { stop: AbortController; played: number; fights: number } | null = null;
  #result: { report: Forecast; from: string } | null = null;

  /** Whether the report has yet to be scrolled to, since long lists of fighters push it out of sight. */
  #unseen = false;

  takeFrom(combat: Combat.Implementation): void {
    this.#messages = this.roster.takeFrom(combat);
  }

  /** Whether running it again would give the report that is shown. */
  #isCurrent(): boolean {
    return orElse(
      () => JSON.stringify(encounterFrom(this.roster, this.#typed)) === this.#result?.from,
      () => false,
    );
  }

  protected override _prepareContext() {
    const running = this.#running;
    const result = this.#result;
    return Promise.resolve({
      tabs: {},
      ...setupView(this.roster, this.#typed),
      messages: this.#messages,
      running: running && { played: running.played, fights: running.fights, text: this.#progressText() },
      report: result && { ...chartsOf(result.report), stale: !running && !this.#isCurrent() },
      tactics: TACTICS.map((key) => t(`Forecast.tactic.${key}`)),
      leftOut: LEFT_OUT.map((key) => t(`Forecast.leftOut.${key}`)),
    });
  }

  protected override _onFirstRender(): Promise<void> {
    this.element.addEventListener("input", ({ target }) => {
      if (isTag(target, "input")) this.#store(target);
    });
    this.element.addEventListener("keydown", ({ target, key }) => {
      if (key === "Enter" && isTag(target, "input") && !this.#running) void this.#attempt(() => this.#run());
    });
    this.element.addEventListener("click", ({ target, detail }) => {
      const button = (target as Element).closest<HTMLElement>("[data-press]");
      // The second half of a double click would cancel what the first began.
      if (button && detail < 2) void this.#attempt(() => this.#press(button));
    });
    return Promise.resolve();
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    this.#running?.stop.abort();
    this.#messages = [];
  }

  #store(input: HTMLInputElement): void {
    const { team, uuid } = placeOf(input);
    const key = TRIAL_KEYS.find((each) => each === input.name);
    if (key) this.#typed[key] = input.value;
    else if (team) this.roster.setCount(team, uuid, input.value);
    void this.render();
  }

  /** A refusal is shown in the window, beside what it is about. */
  async #attempt(deed: () => unknown): Promise<void> {
    this.#messages = [];
    try {
      await deed();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#messages = [error.message];
    } finally {
      await this.render();
    }
    if (this.#unseen && this.rendered) this.element.querySelector("[data-chart]")?.scrollIntoView({ block: "nearest" });
    this.#unseen = false;
  }

  async #press(button: HTMLElement): Promise<void> {
    const { press } = button.dataset;
    const { team, uuid } = placeOf(button);
    if (team && press === "remove") this.roster.remove(team, uuid);
    else if (team && press === "selected") this.#addSelected(team);
    else if (team) this.#addActor(team, button.parentElement?.querySelector("select")?.value);
    else if (press === "combat") {
      if (!game.combat) throw new Refusal("forecast.noCombat");
      this.takeFrom(game.combat);
    } else if (this.#running) this.#running.stop.abort();
    else await this.#run();
  }

  /** A token fights on one side only, so this also moves it from the other. */
  #addSelected(team: Team): void {
    const tokens = selectedTokens();
    if (tokens.length === 0) throw new Refusal("forecast.noTokens");
    const other = team === "friendly" ? "hostile" : "friendly";
    for (const { actor } of tokens) this.roster.remove(other, actor?.uuid ?? "");
    this.#messages = this.roster.add(team, tokens);
  }

  #addActor(team: Team, uuid: string | undefined): void {
    const actor = findActor(uuid);
    if (!actor) throw new Refusal("forecast.pickActor");
    this.#messages = this.roster.add(team, [{ name: actor.name, actor }]);
  }

  #progressText(): string {
    const { played = 0, fights = 0 } = this.#running ?? {};
    return t("Forecast.progress", { played: grouped(played), fights: grouped(fights) });
  }

  async #run(): Promise<void> {
    const from = JSON.stringify(encounterFrom(this.roster, this.#typed));
    // Through JSON, which is sure to leave nothing of a document that a worker can't be sent.
    const encounter = JSON.parse(from) as ReturnType<typeof encounterFrom>;
    const running = (this.#running = { stop: new AbortController(), played: 0, fights: encounter.fights });
    void this.render();
    try {
      const report = await runForecast(encounter, running.stop.signal, (played) => {
        running.played = played;
        // A whole render would rebuild the lists of actors twenty times a second.
        this.element.querySelector("progress")?.setAttribute("value", String(played));
        this.element.querySelector(".ultenor-forecast-played")?.replaceChildren(this.#progressText());
      });
      if (report) this.#result = { report, from };
      else if (this.rendered) this.#messages = [t("Forecast.cancelled")];
      this.#unseen = report !== null;
    } finally {
      this.#running = null;
    }
  }
}
