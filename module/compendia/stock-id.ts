import { stableId } from "../ids.ts";

/** The id of a shipped document, from its slug; for an item on a shipped actor, from the actor's slug and its own. */
export const stockId = (...slugs: string[]): string => stableId("stock", ...slugs);
