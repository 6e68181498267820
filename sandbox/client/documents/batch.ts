import type { DocumentName } from "../../shared/document-kinds.ts";
import type { Data } from "../../shared/objects.ts";
import type { Action, Operation } from "../../shared/protocol.ts";
import { sendWrites } from "../game/connection.ts";
import type { Document } from "./document.ts";
import { prepareCreate, prepareDelete, prepareUpdate, type WriteOptions } from "./requests.ts";

interface Batched extends WriteOptions {
  action: Action;
  documentName: DocumentName;
  data?: object[];
  updates?: Data[];
  ids?: string[];
}

function prepare({ action, documentName, data = [], updates = [], ids = [], ...options }: Batched): Promise<Operation> {
  if (action === "create") return prepareCreate(documentName, data, options);
  return action === "update"
    ? prepareUpdate(documentName, updates, options)
    : prepareDelete(documentName, ids, options);
}

/** v14's `foundry.documents.modifyBatch`. Every operation is prepared before any is made, so none can build on another. */
export async function modifyBatch(batch: Batched[]): Promise<Document[][]> {
  const operations: Operation[] = [];
  for (const one of batch) operations.push(await prepare(one));
  return sendWrites(operations);
}
