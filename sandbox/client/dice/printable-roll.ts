import { renderTemplate } from "../applications/templates.ts";
import { game } from "../game/game.ts";
import type { DiceTerm } from "./terms/dice-term.ts";
import type { EvaluationOptions, TermOptions } from "./terms/roll-term.ts";

interface RenderOptions {
  flavor?: string;
  template?: string;
  isPrivate?: boolean;
}

/** The half of `Roll` that turns it into HTML. */
export abstract class PrintableRoll {
  static CHAT_TEMPLATE = "templates/dice/roll.hbs";
  static TOOLTIP_TEMPLATE = "templates/dice/tooltip.hbs";

  abstract options: TermOptions;
  abstract _formula: string;
  abstract _evaluated: boolean;
  abstract get total(): number | undefined;
  abstract get dice(): DiceTerm[];
  abstract evaluate(options?: EvaluationOptions): Promise<this>;

  get #templates(): typeof PrintableRoll {
    return this.constructor as typeof PrintableRoll;
  }

  getTooltip(): Promise<string> {
    return renderTemplate(this.#templates.TOOLTIP_TEMPLATE, { parts: this.dice.map((die) => die.getTooltipData()) });
  }

  async render({ template = this.#templates.CHAT_TEMPLATE, ...options }: RenderOptions = {}): Promise<string> {
    if (!this._evaluated) await this.evaluate({ allowInteractive: !options.isPrivate });
    return renderTemplate(template, await this._prepareChatRenderContext(options));
  }

  protected async _prepareChatRenderContext({ flavor, isPrivate }: RenderOptions = {}) {
    const user = game.userId;
    if (isPrivate) return { user, formula: "???", flavor: null, tooltip: "", total: "?" };
    return {
      user,
      formula: this._formula,
      flavor: flavor ?? this.options.flavor,
      tooltip: await this.getTooltip(),
      total: Math.round(Number(this.total) * 100) / 100,
    };
  }
}
