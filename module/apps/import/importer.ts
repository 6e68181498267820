/** The window in which a GM imports and exports spreadsheets. */
import { bothLanguages } from "../../compendia/languages.ts";
import { t } from "../../i18n.ts";
import { once } from "../../play/cards/answer.ts";
import { Refusal } from "../../refusal.ts";
import { templatePath } from "../../system.ts";
import { Shelf } from "../browser/shelf.ts";
import { commit } from "./commit.ts";
import { readFile, requireSmall } from "./decode.ts";
import { exportSheet } from "./export.ts";
import { KINDS } from "./formats.ts";
import { guessKind } from "./grid.ts";
import { destinationsFor, loadContext, sourcesFor } from "./places.ts";
import { planFor, type Target } from "./plan.ts";
import { previewOf, tally } from "./preview.ts";
import { readSheet } from "./read.ts";

function causeOf(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  throw error;
}

const choosing = (options: { value: string; label: string }[], chosen: string) =>
  options.map((option) => ({ ...option, selected: option.value === chosen }));

export class Importer extends Shelf {
  static override DEFAULT_OPTIONS = {
    id: "ultenor-import",
    classes: ["ultenor", "ultenor-library", "ultenor-import"],
    position: { width: 860, height: 640 },
    window: { title: "ULTENOR.Import.title", resizable: true },
  };

  static override PARTS = { page: { template: templatePath("library/import") } };

  #target: Target = { kind: "weapon", place: "", update: false };
  #source = "";
  #lenient = false;
  #text = "";
  /** Blank for what was pasted. */
  #file = "";
  /** What came of the last thing that the GM did. */
  #outcome: { refusal?: string; done?: string } = {};

  async #study() {
    const [target, context] = [this.#target, await loadContext()];
    const reading = readSheet(this.#text, target.kind, context, this.#lenient);
    return { target, context, reading, steps: await planFor(reading.rows, target, context) };
  }

  async #preview() {
    const { reading, steps, target, context } = await this.#study();
    return previewOf(reading, steps, target.kind, context);
  }

  protected override async _prepareContext() {
    const { kind, place, update } = this.#target;
    const loaded = this.#text !== "" || this.#file !== "";
    const preview = loaded ? await this.#preview().catch((error: unknown) => ({ refusal: causeOf(error) })) : {};
    return {
      tabs: {},
      kinds: KINDS.map((id) => ({ id, label: t(`Import.list.${id}`), pressed: String(id === kind) })),
      places: choosing(destinationsFor(kind), place),
      sources: choosing(sourcesFor(kind), this.#source),
      file: this.#file,
      lenient: this.#lenient,
      update,
      ...preview,
      ...this.#outcome,
    };
  }

  protected override _onFirstRender(): Promise<void> {
    const { element } = this;
    const typed = foundry.utils.debounce((box: HTMLTextAreaElement) => void this.#do(() => this.#take(box.value)), 200);
    element.addEventListener("input", ({ target }) => {
      // Every control of the window has a name and a value.
      const control = target as HTMLInputElement;
      if (control.name === "pasted") typed(target as HTMLTextAreaElement);
      else void this.#do(() => this.#change(control));
    });
    // Before the box has to lay it all out.
    element.addEventListener("paste", (event) => {
      try {
        requireSmall(new Blob([event.clipboardData?.getData("text/plain") ?? ""]).size);
      } catch (error) {
        event.preventDefault();
        this.#outcome = { refusal: causeOf(error) };
        void this.render();
      }
    });
    element.addEventListener("click", ({ target, detail }) => {
      const button = (target as Element).closest<HTMLElement>("[data-kind], [data-do]");
      if (button?.dataset.do === "pick") element.querySelector<HTMLElement>('[type="file"]')?.click();
      else if (button && detail < 2) void once("spreadsheet", () => this.#do(() => this.#press(button.dataset)));
    });
    return Promise.resolve();
  }

  /** The box is emptied with the window, so the preview must be too. Updating is asked for anew each time. */
  protected override _onClose(options: never): void {
    super._onClose(options);
    [this.#text, this.#file, this.#outcome] = ["", "", {}];
    this.#target = { ...this.#target, update: false };
  }

  async #do(work: () => unknown): Promise<void> {
    this.#outcome = {};
    try {
      await work();
    } catch (error) {
      this.#outcome = { refusal: causeOf(error) };
    }
    await this.render();
  }

  #choose(name: string | undefined): void {
    const kind = KINDS.find((id) => id === name) ?? this.#target.kind;
    const offered = (places: { value: string }[], place: string) => places.find(({ value }) => value === place)?.value;
    this.#target = { ...this.#target, kind, place: offered(destinationsFor(kind), this.#target.place) ?? "" };
    this.#source = offered(sourcesFor(kind), this.#source) ?? "";
  }

  async #take(text: string, file = ""): Promise<void> {
    [this.#text, this.#file] = [text, file];
    this.#choose(guessKind(text, this.#target.kind, await bothLanguages()));
  }

  async #change(control: HTMLInputElement): Promise<void> {
    const { name, value, checked } = control;
    if (name === "place") this.#target = { ...this.#target, place: value };
    if (name === "update") this.#target = { ...this.#target, update: checked };
    if (name === "source") this.#source = value;
    if (name === "lenient") this.#lenient = checked;
    const file = name === "file" && control.files?.[0];
    if (!file) return;
    // The same file can then be picked again, once it has been mended.
    control.value = "";
    for (const box of this.element.querySelectorAll("textarea")) box.value = "";
    [this.#text, this.#file] = ["", ""];
    await this.#take(await readFile(file), file.name);
  }

  async #press({ kind, do: action }: DOMStringMap): Promise<void> {
    if (kind) this.#choose(kind);
    if (action === "export") await exportSheet(this.#target.kind, this.#source);
    if (action !== "import") return;
    // Planned again, since another GM may have imported the same file since the preview.
    const { steps, target, context } = await this.#study();
    await commit(steps, target, context);
    if (steps.length > 0) this.#outcome = { done: t("Import.done", { tally: tally(steps) }) };
  }
}
