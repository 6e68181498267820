import sanitize from "sanitize-html";
import { type DocumentName, KINDS } from "../shared/document-kinds.ts";
import { type Data, isPlain } from "../shared/objects.ts";
import { type Manifest, sourcesIn } from "../shared/protocol.ts";

const CORE_HTML_FIELDS: Partial<Record<DocumentName, string[]>> = {
  ActiveEffect: ["description"],
  ChatMessage: ["content", "flavor"],
  JournalEntryPage: ["text.content"],
};

const SAFE_HTML = {
  allowedTags: [...sanitize.defaults.allowedTags, "img", "button", "details", "summary", "del", "ins"],
  allowedAttributes: {
    "*": ["class", "id", "style", "title", "role", "data-*", "aria-*"],
    a: ["href", "target"],
    button: ["type", "disabled"],
    img: ["src", "alt", "width", "height"],
  },
};

function sanitisePath(node: unknown, [key, ...rest]: string[]): void {
  if (key === undefined || !(isPlain(node) || Array.isArray(node))) return;
  const holder = node as Data;
  for (const name of key === "*" ? Object.keys(holder) : [key, `==${key}`]) {
    const value = holder[name];
    if (rest.length) sanitisePath(value, rest);
    else if (typeof value === "string") holder[name] = sanitize(value, SAFE_HTML);
  }
}

/** Refuses a subtype that the manifest lacks, and sanitises the HTML of a document, or of changes to one, in place. */
export function vet(manifest: Manifest, name: DocumentName, type: unknown, data: Data): void {
  const { coreTypes, embedded = [] } = KINDS[name];
  const declared = new Map(Object.entries(manifest.documentTypes?.[name] ?? {})).get(String(type));
  if (coreTypes && !declared && !coreTypes.includes(String(type))) {
    throw new Error(`"${String(type)}" is not a type of ${name} in the manifest.`);
  }
  const paths = [...(CORE_HTML_FIELDS[name] ?? []), ...(declared?.htmlFields ?? []).map((path) => `system.${path}`)];
  for (const path of paths) sanitisePath(data, path.split("."));
  for (const kind of embedded) {
    const { collection } = KINDS[kind];
    const children = sourcesIn(data, collection);
    if (!Array.isArray(children) || !children.every(isPlain))
      throw new Error(`A ${name}'s ${collection} are documents.`);
    for (const child of children) vet(manifest, kind, child.type, child);
  }
}
