import type { Data } from "../../shared/objects.ts";
import type { Schema } from "../data/container-fields.ts";
import { StringField } from "../data/scalar-fields.ts";
import { ChatMessage } from "./chat-message.ts";
import * as common from "./common-fields.ts";
import { Document } from "./document.ts";

type Script = (...args: unknown[]) => Promise<unknown>;

// JavaScript names this constructor nowhere else.
const AsyncFunction = (async () => {}).constructor as new (...parts: string[]) => Script;

export class Macro extends Document {
  static override readonly documentName = "Macro";

  declare img: string;
  declare command: string;

  static override defineSchema(): Schema {
    return {
      ...common.identity(),
      name: common.name(),
      type: new StringField({ required: true, initial: "chat", choices: common.subtypesOf("Macro") }),
      img: common.image("icons/svg/dice-target.svg"),
      author: common.author(),
      scope: new StringField({ required: true, initial: "global", choices: ["global", "actors", "actor"] }),
      command: common.text(),
      folder: common.reference(),
      ownership: common.ownership(),
    };
  }

  async execute(scope: Data = {}): Promise<unknown> {
    if (!this.visible) throw new Error(`You may not run the macro ${this.name}.`);
    const speaker = ChatMessage.getSpeaker();
    if (this.type === "chat") return ChatMessage.create({ speaker, content: this.command });
    const names = { speaker, actor: ChatMessage.getSpeakerActor(speaker), scope, ...scope };
    return new AsyncFunction(...Object.keys(names), this.command).apply(this, Object.values(names));
  }
}
