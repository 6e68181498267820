import { applications } from "../applications/index.ts";
import { registerSheet, type SheetClass, type SheetRegistration } from "../applications/sheet-registry.ts";
import { canvas, canvasClasses } from "../canvas/index.ts";
import { fields } from "../data/index.ts";
import { DataModel, TypeDataModel } from "../data/model.ts";
import { operators } from "../data/operators.ts";
import { dice } from "../dice/index.ts";
import { modifyBatch } from "../documents/batch.ts";
import { Document } from "../documents/document.ts";
import { documentClasses, getDocumentClass } from "../documents/index.ts";
import { fromUuid, fromUuidSync } from "../documents/uuid.ts";
import { game } from "../game/game.ts";
import { Localization } from "../game/i18n.ts";
import { ui } from "../ui/index.ts";
import { CONFIG, CONST } from "./config.ts";
import { Hooks } from "./hooks.ts";
import { generation } from "./release.ts";
import { strict } from "./strict.ts";
import { clamp, utils } from "./utils.ts";

const sheetsOf = (collection: string, documentName: string) =>
  strict(`foundry.documents.collections.${collection}`, {
    registerSheet(scope: string, sheetClass: SheetClass, registration?: SheetRegistration) {
      registerSheet(documentName, scope, sheetClass, registration);
    },
  });

/** Publishes what a system finds on `globalThis`. */
export function installGlobals(): void {
  const collections = { Actors: sheetsOf("Actors", "Actor"), Items: sheetsOf("Items", "Item") };
  const foundry = strict("foundry", {
    abstract: strict("foundry.abstract", { DataModel, Document, TypeDataModel }),
    applications,
    canvas: canvasClasses,
    data: strict("foundry.data", { fields }),
    dice,
    documents: strict("foundry.documents", {
      ...documentClasses,
      ...(generation === 14 && { modifyBatch }),
      collections: strict("foundry.documents.collections", collections),
    }),
    helpers: strict("foundry.helpers", { Localization }),
    utils,
  });
  Object.assign(Math, { clamp });
  Object.assign(globalThis, documentClasses, generation === 14 && operators, {
    ...{ foundry, game, ui, canvas, CONFIG, CONST, Hooks, Roll: dice.Roll },
    ...{ fromUuid, fromUuidSync, getDocumentClass },
  });
}
