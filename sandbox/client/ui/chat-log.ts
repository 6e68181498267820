import { closest } from "../applications/dom.ts";
import type { Context, GivenOptions, RenderOptions } from "../applications/options.ts";
import { CONST } from "../core/config.ts";
import { Hooks } from "../core/hooks.ts";
import { escapeHTML } from "../core/utils.ts";
import { rollCommand } from "../dice/chat-command.ts";
import { ChatMessage } from "../documents/chat-message.ts";
import { MODE_OPTION, MODES } from "../documents/message-modes.ts";
import { game } from "../game/game.ts";
import { attempt, confirmed, Panel } from "./panel.ts";

const GLYPHS = { public: "globe", gm: "user-secret", blind: "eye-slash", self: "user", ic: "masks-theater" };
const MODE_BUTTONS = Object.entries(GLYPHS)
  .filter(([mode]) => mode in MODES)
  .map(([mode, glyph]) => ({
    mode,
    glyph,
    value: MODES[mode],
    label: `SANDBOX.Chat.Modes.${mode}`,
  }));

/** Foundry draws the last 100 messages, and 100 more whenever the reader scrolls to the top (foundryvtt#11510, #11744). */
const BATCH = 100;

export class ChatLog extends Panel {
  static override DEFAULT_OPTIONS: GivenOptions = {
    id: "chat",
    classes: ["sidebar-tab"],
    actions: {
      async pickMode(this: ChatLog, _event, target) {
        await game.settings.set("core", MODE_OPTION, target.dataset.value);
      },
      expandRoll: (_event, target) => target.classList.toggle("expanded"),
      deleteMessage: (event) => game.messages.get(closest(event, "[data-message-id]")?.dataset.messageId)?.delete(),
      async flush() {
        if (!(await confirmed("SANDBOX.Chat.Clear", game.i18n.localize("SANDBOX.Chat.ClearWarning")))) return;
        await ChatMessage.implementation.deleteDocuments([...game.messages.keys()]);
      },
    },
  };
  static override PARTS = {
    log: { template: "templates/sidebar/chat-log.hbs" },
    input: { template: "templates/sidebar/chat-form.hbs" },
  };

  /** Messages are drawn one at a time, so that a slow card can't be overtaken or outlive its deletion. */
  #drawing: Promise<void> = Promise.resolve();
  #atBottom = true;
  /** The messages that the reader has not yet scrolled back to, oldest first. */
  #undrawn = new Set<ChatMessage>();
  #fetching = false;

  constructor() {
    super();
    const draw = (message: ChatMessage) => void this.updateMessage(message);
    for (const event of ["create", "update", "delete"]) Hooks.on(`${event}ChatMessage`, draw);
    Hooks.on("clientSettingChanged", this.#showMode.bind(this));
  }

  override _prepareContext(): Promise<Context> {
    return Promise.resolve({ modes: MODE_BUTTONS, isGM: game.user.isGM });
  }

  override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    this.#showMode();
    if (!options.parts?.includes("log")) return;
    this.#undrawn = new Set(game.messages.contents.sort((a, b) => a.timestamp - b.timestamp));
    await this.#inTurn(() => this.#drawBatch());
  }

  override _attachPartListeners(partId: string, element: HTMLElement): void {
    if (partId === "log") {
      this.#keepAtBottom(element);
      element.addEventListener("keydown", (event) => {
        if (event.key === "Enter") closest(event, ".dice-total")?.click();
      });
    }
    const input = element.querySelector("textarea");
    input?.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      const text = input.value;
      input.value = "";
      void attempt(() => this.processMessage(text)).then((sent) => (input.value ||= sent ? "" : text));
    });
  }

  /** Follows new messages, though not one that grows, unless the reader has scrolled back. */
  #keepAtBottom(scroller: HTMLElement): void {
    let lastTop = 0;
    scroller.addEventListener("scroll", () => {
      const { scrollTop, scrollHeight, clientHeight } = scroller;
      if (scrollHeight - scrollTop - clientHeight < 8) this.#atBottom = true;
      else if (scrollTop < lastTop) this.#atBottom = false;
      lastTop = scrollTop;
      if (scrollTop > 0 || this.#fetching) return;
      this.#fetching = true;
      void this.#inTurn(() => this.#drawBatch()).then(() => (this.#fetching = false));
    });
    const follow = () => {
      if (this.#atBottom) this.scrollBottom();
    };
    new ResizeObserver(follow).observe(scroller);
    for (const list of scroller.children) new MutationObserver(follow).observe(list, { childList: true });
  }

  scrollBottom(): void {
    this.#atBottom = true;
    this.parts.log?.scrollTo(0, this.parts.log.scrollHeight);
  }

  #showMode(): void {
    const current = game.settings.get("core", MODE_OPTION);
    for (const button of this.parts.input?.querySelectorAll<HTMLElement>("[data-mode]") ?? []) {
      button.ariaPressed = String(button.dataset.value === current);
    }
  }

  async processMessage(typed: string): Promise<void> {
    const text = typed.trim();
    if (!text || (await rollCommand(text))) return;
    const command = /^\/\S+/.exec(text)?.[0];
    if (command) throw new Error(game.i18n.format("SANDBOX.Chat.UnknownCommand", { command }));
    const content = escapeHTML(text).replaceAll("\n", "<br>");
    await ChatMessage.implementation.create({ content, style: CONST.CHAT_MESSAGE_STYLES.OOC });
  }

  /** Brings a message's place in the log up to date: draws it, draws it again or takes it away. */
  updateMessage(message: ChatMessage): Promise<void> {
    return this.#inTurn(() => this.#draw(message));
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    return (this.#drawing = this.#drawing.then(work).catch(reportError));
  }

  /** Puts older messages above the rest, and keeps the reader's place. */
  async #drawBatch(): Promise<void> {
    const rows: HTMLElement[] = [];
    for (const message of [...this.#undrawn].slice(-BATCH)) {
      this.#undrawn.delete(message);
      if (game.messages.has(message.id) && message.visible)
        await message.renderHTML().then((row) => rows.push(row), reportError);
    }
    const scroller = this.parts.log;
    if (!scroller || rows.length === 0) return;
    const fromBottom = scroller.scrollHeight - scroller.scrollTop;
    scroller.querySelector(".chat-log")?.prepend(...rows);
    scroller.scrollTop = scroller.scrollHeight - fromBottom;
  }

  async #draw(message: ChatMessage): Promise<void> {
    const log = this.parts.log?.querySelector(".chat-log");
    if (!game.messages.has(message.id)) this.#undrawn.delete(message);
    if (!log || this.#undrawn.has(message)) return;
    const rowOf = (id: string) => log.querySelector(`:scope > [data-message-id="${id}"]`);
    if (!game.messages.has(message.id) || !message.visible) return rowOf(message.id)?.remove();
    const element = await message.renderHTML();
    const prior = rowOf(message.id);
    if (prior) {
      prior.replaceWith(element);
      return;
    }
    const timeOf = (row: Element) => game.messages.get(row.getAttribute("data-message-id"))?.timestamp ?? 0;
    log.insertBefore(element, [...log.children].find((row) => timeOf(row) > message.timestamp) ?? null);
    if (message.isAuthor) this.#atBottom = true;
  }
}
