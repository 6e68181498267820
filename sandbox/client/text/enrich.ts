import { contentLinks } from "./content-links.ts";
import { inlineRolls } from "./inline-rolls.ts";

export interface EnrichOptions {
  /** Whether to keep unrevealed secret sections. */
  secrets?: boolean;
  documents?: boolean;
  rolls?: boolean;
  custom?: boolean;
  rollData?: object;
  relativeTo?: object;
}

export interface Enricher {
  pattern: RegExp;
  /** Answers with what replaces the match, or with nothing to leave it as it is. */
  enricher: (match: RegExpExecArray, options: EnrichOptions) => Promise<Node | null | undefined>;
}

/** Published as `CONFIG.TextEditor`. */
export const textConfig: { enrichers: Enricher[] } = { enrichers: [] };

/** Turns links and rolls in the text of some HTML into elements. Attributes are never searched. */
export async function enrichHTML(content: string | null | undefined, options: EnrichOptions = {}): Promise<string> {
  const { secrets = false, documents = true, rolls = true, custom = true } = options;
  // A template's content is inert: its images don't load and its handlers don't run.
  const holder = document.createElement("template");
  holder.innerHTML = content ?? "";
  if (!secrets) for (const secret of holder.content.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
  for (const secret of holder.content.querySelectorAll("section.secret")) {
    const block = holder.content.ownerDocument.createElement("secret-block");
    secret.replaceWith(block);
    block.append(secret);
  }
  const enrichers = [documents ? contentLinks : [], rolls ? inlineRolls : [], custom ? textConfig.enrichers : []];
  for (const enricher of enrichers.flat()) {
    for (const text of textNodes(holder.content)) await replaceMatches(text, enricher, options);
  }
  return holder.innerHTML;
}

function textNodes(root: Node): Text[] {
  return [...root.childNodes].flatMap((child) => (child instanceof Text ? [child] : textNodes(child)));
}

async function replaceMatches(text: Text, config: Enricher, options: EnrichOptions): Promise<void> {
  const { pattern, enricher } = config;
  if ("onRender" in config) throw new Error("The sandbox has no onRender for enrichers.");
  if (!pattern.global) throw new TypeError(`The enricher pattern ${String(pattern)} needs the g flag.`);
  const pieces: (Node | string)[] = [];
  let done = 0;
  for (const match of text.data.matchAll(pattern)) {
    const replacement = await enricher(match, options);
    if (!replacement) continue;
    pieces.push(text.data.slice(done, match.index), replacement);
    done = match.index + match[0].length;
  }
  if (pieces.length > 0) text.replaceWith(...pieces, text.data.slice(done));
}
