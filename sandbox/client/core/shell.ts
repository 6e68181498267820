import type { ChatMessage } from "../documents/chat-message.ts";
import type { Document } from "../documents/document.ts";
import type { TokenDocument } from "../documents/token.ts";
import type { Data } from "./utils.ts";

/** What a document needs of an application that shows it. */
export interface DocumentApp {
  render(options?: Data): Promise<unknown>;
  close(options?: Data): Promise<unknown>;
}

/** What a document needs of a roll. */
export interface DocumentRoll {
  readonly total: number | undefined;
  evaluate(): Promise<unknown>;
  render(options: { isPrivate: boolean }): Promise<string>;
  toMessage(data: Data, options: Data): Promise<unknown>;
}

interface Shell {
  createSheet(document: Document): DocumentApp | null;
  askToCreate(documentClass: typeof Document, types: string[]): Promise<object | null>;
  renderMessage(message: ChatMessage, options: Data): Promise<HTMLElement>;
  createRoll(formula: string, data: object): DocumentRoll;
  restoreRoll(json: string): DocumentRoll;
  tokenObject(token: TokenDocument): object | null;
  drawScene(): Promise<unknown>;
  notifyError(message: string): void;
}

/** The documents' way to the interface, dice and canvas, which import them in turn. main.ts fills it. */
export const shell = {} as Shell;
