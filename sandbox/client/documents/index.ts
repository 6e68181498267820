import { type DocumentName, isDocumentName } from "../../shared/document-kinds.ts";
import { CONFIG } from "../core/config.ts";
import { generation } from "../core/release.ts";
import { strict } from "../core/strict.ts";
import { ActiveEffect } from "./active-effect.ts";
import { Actor } from "./actor.ts";
import { Adventure } from "./adventure.ts";
import { ChatMessage } from "./chat-message.ts";
import { Combat } from "./combat.ts";
import { Combatant } from "./combatant.ts";
import type { Document } from "./document.ts";
import { Item } from "./item.ts";
import { JournalEntry, JournalEntryPage } from "./journal.ts";
import { keptClasses } from "./kept.ts";
import { Macro } from "./macro.ts";
import { MODES } from "./message-modes.ts";
import { RegionDocument } from "./region.ts";
import { RollTable, TableResult } from "./roll-table.ts";
import { Scene } from "./scene.ts";
import { Setting } from "./setting.ts";
import { TokenDocument } from "./token.ts";
import { User } from "./user.ts";
import { WallDocument } from "./wall.ts";

export const documentClasses = {
  ...{ ActiveEffect, Actor, Adventure, ChatMessage, Combat, Combatant, Item, JournalEntry, JournalEntryPage },
  ...{ Macro, RegionDocument, RollTable, Scene, Setting, TableResult, TokenDocument, User, WallDocument },
  ...keptClasses,
};

const modes = Object.fromEntries(Object.values(MODES).map((mode) => [mode, { label: mode }]));

const EXTRAS: Partial<Record<DocumentName, object>> = {
  Actor: { trackableAttributes: {} },
  ActiveEffect: generation === 13 ? { legacyTransferral: false } : {},
  ChatMessage: generation === 14 ? { modes } : {},
  Combat: { initiative: { formula: null, decimals: 2 } },
};

export function installDocuments(): void {
  for (const documentClass of Object.values(documentClasses)) {
    const name = documentClass.documentName;
    const config = { documentClass, dataModels: {}, typeLabels: {}, typeIcons: {}, ...EXTRAS[name] };
    Object.assign(CONFIG, { [name]: strict(`CONFIG.${name}`, config) });
  }
}

export function getDocumentClass(name: string): typeof Document {
  if (!isDocumentName(name)) throw new Error(`The sandbox has no ${name} documents.`);
  return CONFIG[name].documentClass;
}
