/** The window that searches the actors and items of the world and of every compendium at once. */
import { t } from "../../i18n.ts";
import { warn } from "../../refusal.ts";
import { templatePath } from "../../system.ts";
import { parseNumber } from "../parse-number.ts";
import { type Catalogue, CHOICES, type Column, COLUMNS, PAGE_ROWS, type Query, RANGES } from "./catalogue.ts";
import { cellText, loadCatalogue, loadEntry } from "./load.ts";
import { Shelf } from "./shelf.ts";

const BOUNDS = ["min", "max"] as const;

async function openEntry(uuid: string): Promise<void> {
  const document = await fromUuid(uuid);
  const sheet = document instanceof Actor || document instanceof Item ? document.sheet : null;
  if (sheet instanceof foundry.applications.api.ApplicationV2) await sheet.render({ force: true });
  else warn(t("Browser.gone"));
}

const optionsIn = (catalogue: Catalogue, column: (typeof CHOICES)[number]) =>
  catalogue.groups(column).map(([entry]) => {
    const label = cellText(column, entry);
    // Weapons and creatures both come in a size called Grande.
    const ofWeapon = column === "size" && entry.type === "weapon";
    return { value: String(entry[column]), label: ofWeapon ? t("Browser.ofWeapon", { size: label }) : label };
  });

const listsIn = (catalogue: Catalogue) => CHOICES.map((name) => ({ name, options: optionsIn(catalogue, name) }));

export class CompendiumBrowser extends Shelf {
  static override DEFAULT_OPTIONS = {
    id: "ultenor-browser",
    classes: ["ultenor", "ultenor-library", "ultenor-browser"],
    position: { width: 860, height: 620 },
    window: { title: "ULTENOR.Browser.title", resizable: true },
  };

  static override PARTS = { page: { template: templatePath("library/browser") } };

  #catalogue: Promise<Catalogue> | undefined;
  readonly #lists = new WeakMap<Catalogue, ReturnType<typeof listsIn>>();
  /** What each control holds, by its name. */
  #typed: Record<string, string> = {};
  #sort: Column = "name";
  #descending = false;
  #page = 0;

  /** The compendia are read again at the next render. */
  forget(): void {
    this.#catalogue = undefined;
  }

  /** Reads one of the world's own documents again. Most changes, such as a fight's, leave its row as it was. */
  async reread(uuid: string): Promise<void> {
    const catalogue = await this.#catalogue;
    if (!catalogue?.put(uuid, await loadEntry(uuid))) return;
    this.#lists.delete(catalogue);
    this.redrawSoon();
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    this.forget();
  }

  protected override async _prepareContext() {
    const catalogue = await (this.#catalogue ??= loadCatalogue());
    const lists = this.#lists.get(catalogue) ?? listsIn(catalogue);
    this.#lists.set(catalogue, lists);
    const typed = (name: string) => this.#typed[name] ?? "";
    const bound = (name: string) => parseNumber(typed(name), true);
    // A choice that is no longer offered would filter without showing.
    const chosen = lists.map(({ name, options }) => options.find(({ value }) => value === typed(name)));
    const query: Query = {
      text: typed("text"),
      choices: Object.fromEntries(lists.map(({ name }, index) => [name, chosen[index]?.value])),
      ranges: Object.fromEntries(RANGES.map((id) => [id, { min: bound(`${id}-min`), max: bound(`${id}-max`) }])),
      sort: this.#sort,
      descending: this.#descending,
      page: this.#page,
    };
    const { rows, total, page, pages } = catalogue.search(query);
    this.#page = page;
    const first = page * PAGE_ROWS;
    const direction = this.#descending ? "descending" : "ascending";
    return {
      tabs: {},
      text: query.text,
      lists: lists.map(({ name, options }, index) => ({
        name,
        any: !chosen[index],
        label: t(`Browser.column.${name}`),
        options: options.map((option) => ({ ...option, selected: option.value === typed(name) })),
      })),
      ranges: RANGES.map((column) => ({
        label: t(`Browser.column.${column}`),
        bounds: BOUNDS.map((end) => {
          const name = `${column}-${end}`;
          const invalid = typed(name).trim() !== "" && bound(name) === null;
          return { name, value: typed(name), hint: t(`Browser.${end}`), invalid };
        }),
      })),
      columns: COLUMNS.map((id) => ({ id, label: t(`Browser.column.${id}`), order: id === this.#sort && direction })),
      rows: rows.map((entry) => ({ ...entry, cells: COLUMNS.slice(1).map((column) => cellText(column, entry)) })),
      count: total ? t("Browser.count", { first: first + 1, last: first + rows.length, total }) : t("Browser.nothing"),
      isFirst: page === 0,
      isLast: page === pages - 1,
    };
  }

  protected override _onFirstRender(): Promise<void> {
    const { element } = this;
    element.addEventListener("input", ({ target }) => {
      // Every control of the window has both.
      const { name, value } = target as HTMLInputElement;
      this.#typed[name] = value;
      this.#show(0);
    });
    element.addEventListener("click", ({ target }) => {
      const pressed = (target as Element).closest<HTMLElement>("[data-entry], [data-sort], [data-step], [data-clear]");
      if (pressed) this.#press(pressed.dataset);
    });
    element.addEventListener("dragstart", ({ target, dataTransfer }) => {
      const { entry: uuid, document: type } = (target as Element).closest<HTMLElement>("[data-entry]")?.dataset ?? {};
      if (uuid) dataTransfer?.setData("text/plain", JSON.stringify({ type, uuid }));
    });
    element.querySelector<HTMLElement>('[name="text"]')?.focus();
    return Promise.resolve();
  }

  #press({ entry, sort, step = "0", clear }: DOMStringMap): void {
    if (entry) return void openEntry(entry);
    if (clear !== undefined) this.#typed = {};
    const column = COLUMNS.find((id) => id === sort);
    if (column) [this.#sort, this.#descending] = [column, column === this.#sort && !this.#descending];
    this.#show(step === "0" ? 0 : this.#page + Number(step));
  }

  #show(page: number): void {
    this.#page = page;
    this.element.querySelector(".ultenor-scroll")?.scrollTo(0, 0);
    void this.render();
  }
}
