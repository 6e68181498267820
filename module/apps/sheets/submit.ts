/** A sheet writes only the field that changed, so that two users who have it open never overwrite each other. */
import { figure } from "../../i18n.ts";
import { isElement, isTag } from "../../platform/nodes.ts";
import { orWarn, Refusal } from "../../refusal.ts";
import { readNumber } from "../numbers.ts";
import { editRow, inTurn } from "./edits.ts";
import { resetControl } from "./morph.ts";
import { isIndex, type SheetDocument, storedField, storedSystem } from "./stored-field.ts";

/** An input, a select or the rich-text editor. */
export type Control = HTMLElement & { name: string; value: string };

export const isControl = (target: unknown): target is Control =>
  isElement(target) && target.matches("[name='name'], [name^='system.']");

function read(document: SheetDocument, path: string, control: Control): unknown {
  const { field, numeric, label } = storedField(document, path);
  if (isTag(control, "input") && control.type === "checkbox") return control.checked;
  if (!numeric) return control.value;
  if (field.nullable && control.value.trim() === "") return null;
  const { integer = false, min = -Infinity, max = Infinity } = field;
  return readNumber(control.value, { label, integer, min, max });
}

/** Foundry replaces a list whole, so a change inside one sends all of it. */
async function save(document: SheetDocument, path: string, value: unknown): Promise<void> {
  const steps = path.split(".");
  const index = steps.findIndex(isIndex);
  if (index < 0) {
    await inTurn<unknown>(document, () => document.update({ [`system.${path}`]: value }));
    return;
  }
  const list = steps.slice(0, index).join(".");
  // An index in the path says that this is a list.
  const rows = () => foundry.utils.getProperty(storedSystem(document), list) as unknown[];
  const saved = await editRow(document, rows, () => {
    const system = foundry.utils.deepClone(storedSystem(document));
    foundry.utils.setProperty(system, path, value);
    return document.update({ [`system.${list}`]: foundry.utils.getProperty(system, list) });
  });
  if (!saved) throw new Refusal("sheet.rowMoved");
}

/** Shows a value as it will be stored, and marks it as no longer being typed. */
function settle(control: Control, value: unknown): void {
  if (!isTag(control, "input") || control.type !== "text") return;
  if (typeof value === "number") control.value = figure(value);
  control.defaultValue = control.value;
}

async function submit(document: SheetDocument, control: Control): Promise<void> {
  if (control.name === "name") {
    const name = control.value.trim();
    if (!name) throw new Refusal("sheet.blankName");
    settle(control, name);
    // The name shown may be a translation, which is not to be stored.
    await inTurn<unknown>(document, () => name !== document.name && document.update({ name }));
    return;
  }
  const path = control.name.slice("system.".length);
  const value = read(document, path, control);
  settle(control, value);
  await save(document, path, value);
}

export async function submitControl(document: SheetDocument, control: Control): Promise<void> {
  if ((await orWarn(() => submit(document, control))) === null) resetControl(control);
}
