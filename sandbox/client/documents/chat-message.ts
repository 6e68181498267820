import { OWNERSHIP_LEVELS } from "../../shared/document-kinds.ts";
import type { Data } from "../../shared/objects.ts";
import { CONST } from "../core/config.ts";
import { type DocumentRoll, shell } from "../core/shell.ts";
import { ArrayField, type Schema, SchemaField } from "../data/container-fields.ts";
import { HTMLField, NumberField, StringField } from "../data/scalar-fields.ts";
import { game } from "../game/game.ts";
import type { Actor } from "./actor.ts";
import * as common from "./common-fields.ts";
import { Document } from "./document.ts";
import { applyVisibility, modeMethods, MODE_OPTION } from "./message-modes.ts";
import type { Scene } from "./scene.ts";
import type { TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

export interface Speaker {
  scene: string | null;
  actor: string | null;
  token: string | null;
  alias?: string;
}

interface SpeakerOptions {
  scene?: Scene | null;
  actor?: Actor | null;
  token?: TokenDocument | null;
  alias?: string;
}

/** A roll is stored as JSON text. */
class RollField extends StringField {
  protected override _cast(value: unknown): string {
    return typeof value === "string" ? value : JSON.stringify(value);
  }

  protected override _checkText(text: string): string | undefined {
    return (JSON.parse(text) as Data).evaluated ? undefined : "must be an evaluated roll";
  }

  override initialize(value: unknown): DocumentRoll {
    return shell.restoreRoll(value as string);
  }
}

/** Takes a user or their id. */
class RecipientField extends StringField {
  protected override _cast(value: unknown): unknown {
    return value instanceof Document ? value.id : value;
  }
}

export class ChatMessage extends Document {
  static override readonly documentName = "ChatMessage";

  static {
    Object.assign(this, modeMethods);
  }

  declare type: string;
  declare style: number;
  declare author: User | null;
  declare timestamp: number;
  declare flavor: string;
  declare content: string;
  declare speaker: Speaker;
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: DocumentRoll[];

  static override defineSchema(): Schema {
    const { reference } = common;
    return {
      ...common.identity(),
      ...common.subtype("ChatMessage"),
      style: common.number(0, { choices: Object.values(CONST.CHAT_MESSAGE_STYLES) }),
      author: common.author(),
      timestamp: new NumberField({ required: true, nullable: false, initial: Date.now }),
      flavor: new HTMLField(),
      content: new HTMLField(),
      speaker: new SchemaField({
        scene: reference(),
        actor: reference(),
        token: reference(),
        alias: new StringField(),
      }),
      whisper: new ArrayField(new RecipientField({ required: true, blank: false })),
      blind: common.flag(),
      rolls: new ArrayField(new RollField({ required: true, blank: false })),
      sound: new StringField({ required: true, nullable: true, blank: false }),
    };
  }

  static getSpeaker({ scene, actor, token, alias }: SpeakerOptions = {}): Speaker {
    const speaking = actor ?? token?.actor ?? game.user.character;
    const body = token ?? (speaking?.getActiveTokens(false, true)[0] as TokenDocument | undefined);
    return {
      scene: (body?.parent ?? scene ?? game.scenes.viewed)?.id ?? null,
      actor: speaking?.id ?? null,
      token: body?.id ?? null,
      alias: alias ?? body?.name ?? speaking?.name ?? game.user.name,
    };
  }

  static getSpeakerActor({ scene, token, actor }: Speaker): Actor | null {
    return game.scenes.get(scene)?.tokens.get(token)?.actor ?? game.actors.get(actor) ?? null;
  }

  static getWhisperRecipients(name: string): User[] {
    const wanted = name.toLowerCase();
    if (wanted === "gm" || wanted === "dm") return game.users.filter((user) => user.isGM);
    if (wanted === "players") return game.users.players;
    return game.users.filter((user) => [user.name, user.character?.name].some((n) => n?.toLowerCase() === wanted));
  }

  override _initialize(): void {
    super._initialize();
    this.author = game.users.get(this._source.author as string | null) ?? null;
  }

  get alias(): string {
    return this.speaker.alias ?? this.author?.name ?? "";
  }

  get speakerActor(): Actor | null {
    return ChatMessage.getSpeakerActor(this.speaker);
  }

  get isAuthor(): boolean {
    return this.author === game.user;
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  /** A private roll still shows everyone that something was rolled. */
  override get visible(): boolean {
    return !this.whisper.length || this.isRoll || this.isAuthor || this.whisper.includes(game.userId);
  }

  get isContentVisible(): boolean {
    return !this.whisper.length || this.whisper.includes(game.userId) || (this.isAuthor && !this.blind);
  }

  override getUserLevel(user: User = game.user): number {
    return this.author === user ? OWNERSHIP_LEVELS.OWNER : OWNERSHIP_LEVELS.NONE;
  }

  renderHTML(options: Data = {}): Promise<HTMLElement> {
    return shell.renderMessage(this, options);
  }

  override async _preCreate(data: Data, options: Data, user: User) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const mode = options[MODE_OPTION];
    if (typeof mode === "string") this.updateSource(applyVisibility({ whisper: this.whisper }, mode));
    return undefined;
  }
}
