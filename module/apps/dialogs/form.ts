/** One small window for every prompt: a list of fields, a live preview, and a refusal shown in place. */
import { figure, t } from "../../i18n.ts";
import { isTag } from "../../platform/nodes.ts";
import { TYPED_LIMIT } from "../../play/procedures/typed.ts";
import { Refusal } from "../../refusal.ts";
import { templatePath } from "../../system.ts";
import { readNumber } from "../numbers.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

export interface Field {
  name: string;
  label: string;
  /** A boolean makes a checkbox, a number a field for whole numbers, and a string text or, with `options`, a list. */
  value: boolean | number | string;
  options?: { value: string; label: string; group?: string }[];
  min?: number;
  max?: number;
  /** Whether a number may have decimals. It is read to the hundredth, as it is shown. */
  decimal?: boolean;
  placeholder?: string;
  /** The title of the group that begins with it. */
  heading?: string | undefined;
  /** Whether it is shown, given the other fields. */
  when?: (values: Values) => boolean;
}

export interface Values {
  text(name: string): string;
  flag(name: string): boolean;
  /** Refuses what isn't a number. */
  number(name: string): number;
}

export interface Form {
  /** Added to the window's classes, as `ultenor-<name>`. */
  name: string;
  title: string;
  confirm: string;
  fields: Field[];
  preview?(values: Values): Promise<string>;
  submit(values: Values): unknown;
}

export const optionsOf = (ids: readonly string[], key: string, group?: string): NonNullable<Field["options"]> =>
  ids.map((value) => ({ value, label: t(`${key}.${value}`), group }));

/** Plain text as a form's preview. */
export const paragraphs = (...texts: string[]): Promise<string> =>
  Promise.resolve(texts.map((text) => `<p>${foundry.utils.escapeHTML(text)}</p>`).join(""));

export class FormDialog extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    position: { width: 420 },
    form: { handler: FormDialog.#onSubmit, closeOnSubmit: false },
  };

  static override PARTS = { form: { template: templatePath("dialogs/form") } };

  readonly #spec: Form;
  #submitting = false;

  constructor(spec: Form) {
    super({ classes: ["ultenor", "ultenor-dialog", `ultenor-${spec.name}`] });
    this.#spec = spec;
  }

  override get title(): string {
    return this.#spec.title;
  }

  protected override _prepareContext() {
    const fields = this.#spec.fields.map(({ value, options, ...field }) => ({
      ...field,
      value: field.decimal ? figure(Number(value)) : value,
      checkbox: typeof value === "boolean",
      groups: [...new Set(options?.map(({ group }) => group))].map((group) => ({
        label: group,
        options: options
          ?.filter((option) => option.group === group)
          .map((option) => ({ ...option, selected: option.value === value })),
      })),
    }));
    return Promise.resolve({ fields, confirm: this.#spec.confirm, tabs: {} });
  }

  protected override async _onRender(): Promise<void> {
    this.#find(".ultenor-fields")?.addEventListener("input", () => void this.#update());
    await this.#update();
    const first = this.#find(".ultenor-fields :is(input, select)");
    first?.focus();
    if (isTag(first, "input")) first.select();
  }

  #find(selector: string): HTMLInputElement | HTMLSelectElement | null {
    return this.element.querySelector(selector);
  }

  get #values(): Values {
    const input = (name: string) => this.#find(`[name="${name}"]`);
    return {
      text: (name) => input(name)?.value ?? "",
      flag: (name) => input(name)?.matches(":checked") ?? false,
      number: (name) => {
        const field = this.#spec.fields.find((each) => each.name === name);
        const { label = name, min = -TYPED_LIMIT, max = TYPED_LIMIT, decimal = false } = field ?? {};
        return Math.round(readNumber(input(name)?.value ?? "", { label, integer: !decimal, min, max }) * 100) / 100;
      },
    };
  }

  /** Whether the work was done. If it was refused, the window says why and keeps what was typed. */
  async #attempt(work: () => unknown): Promise<boolean> {
    const problem = this.#find(".ultenor-problem");
    try {
      problem?.replaceChildren();
      await work();
      return true;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problem?.replaceChildren(error.message);
      return false;
    }
  }

  async #update(): Promise<void> {
    const values = this.#values;
    for (const { name, when } of this.#spec.fields) {
      this.#find(`[name="${name}"]`)
        ?.closest("label")
        ?.toggleAttribute("hidden", when?.(values) === false);
    }
    const preview = this.#find(".ultenor-preview");
    const shown = await this.#attempt(async () => {
      if (preview) preview.innerHTML = (await this.#spec.preview?.(values)) ?? "";
    });
    if (!shown) preview?.replaceChildren();
  }

  static async #onSubmit(this: FormDialog): Promise<void> {
    if (this.#submitting) return;
    this.#submitting = true;
    try {
      if (await this.#attempt(() => this.#spec.submit(this.#values))) await this.close();
    } finally {
      this.#submitting = false;
    }
  }
}

export async function openForm(spec: Form): Promise<void> {
  await new FormDialog(spec).render({ force: true });
}
