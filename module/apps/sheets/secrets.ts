import { isElement } from "../../platform/nodes.ts";
import type { SheetDocument } from "./stored-field.ts";
import { isControl } from "./submit.ts";

/**
 * What Foundry wraps a text's secret in. Its Reveal button only announces a change.
 * @foundry HTMLSecretBlockElement
 */
interface SecretBlock {
  toggleRevealed(content: string): string;
}

const isSecret = (target: unknown): target is Element & SecretBlock =>
  isElement(target) && target.matches("secret-block");

/** Reveals or hides the secret whose button was pressed, if that is what changed. */
export async function toggleSecret(document: SheetDocument, target: unknown): Promise<void> {
  if (!isSecret(target)) return;
  const editor = target.closest("prose-mirror");
  if (!isControl(editor)) return;
  const stored = String(foundry.utils.getProperty(document._source, editor.name));
  await document.update({ [editor.name]: target.toggleRevealed(stored) });
}
