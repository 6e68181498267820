/** Documents that a world holds and the system never reads. They are stored and served, with their main fields, and do nothing. */
import type { DocumentName } from "../../shared/document-kinds.ts";
import { ArrayField, ObjectField, type Schema } from "../data/container-fields.ts";
import { StringField } from "../data/scalar-fields.ts";
import * as common from "./common-fields.ts";
import { Document } from "./document.ts";
import { EmbeddedCollectionField } from "./embedded.ts";

const kept = (documentName: DocumentName, fields: () => Schema): typeof Document =>
  class extends Document {
    static override readonly documentName = documentName;

    static override defineSchema(): Schema {
      return { ...common.identity(), ...fields() };
    }
  };

const named = () => ({ name: common.name(), sort: common.integer() });
const listed = () => ({ ...named(), description: common.text(), folder: common.reference() });
const placed = () => ({ x: common.number(0), y: common.number(0), elevation: common.number(0) });
const audible = () => ({ path: common.text(), repeat: common.flag(), volume: common.number(0.5, { min: 0, max: 1 }) });

export const keptClasses = {
  Folder: kept("Folder", () => ({
    ...listed(),
    type: common.name(),
    sorting: new StringField({ required: true, initial: "a", choices: ["a", "m"] }),
    color: new StringField({ required: true, nullable: true }),
  })),
  Playlist: kept("Playlist", () => ({
    ...listed(),
    mode: common.integer(),
    playing: common.flag(),
    sounds: new EmbeddedCollectionField("PlaylistSound"),
    ownership: common.ownership(),
  })),
  PlaylistSound: kept("PlaylistSound", () => ({ ...named(), ...audible(), playing: common.flag() })),
  Cards: kept("Cards", () => ({
    ...listed(),
    ...common.subtype("Cards"),
    cards: new EmbeddedCollectionField("Card"),
    ownership: common.ownership(),
  })),
  Card: kept("Card", () => ({
    ...named(),
    ...common.subtype("Card"),
    faces: new ArrayField(new ObjectField()),
    face: common.nullableNumber(),
    drawn: common.flag(),
  })),
  JournalEntryCategory: kept("JournalEntryCategory", named),
  CombatantGroup: kept("CombatantGroup", () => ({
    ...common.subtype("CombatantGroup"),
    name: common.text(),
    initiative: common.nullableNumber(),
  })),
  AmbientLightDocument: kept("AmbientLight", () => ({ ...placed(), config: new ObjectField() })),
  AmbientSoundDocument: kept("AmbientSound", () => ({ ...placed(), ...audible(), radius: common.number(0) })),
  DrawingDocument: kept("Drawing", () => ({
    ...placed(),
    author: common.author(),
    shape: new ObjectField(),
    text: common.text(),
  })),
  NoteDocument: kept("Note", () => ({ ...placed(), entryId: common.reference(), pageId: common.reference() })),
  TileDocument: kept("Tile", () => ({
    ...placed(),
    width: common.number(0),
    height: common.number(0),
    texture: new ObjectField(),
  })),
};
