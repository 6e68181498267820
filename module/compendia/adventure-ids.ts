/** The starter adventure's ids. Worlds store them, so no slug here ever changes. */
import { stableId } from "../ids.ts";

export const ADVENTURE_PACK = "adventure";

/** They differ from the compendia's own, so that importing never meets an actor that was dragged from there. */
export const adventureId = (...slugs: (string | number)[]): string => stableId("adventure", ...slugs);

export const ADVENTURE_ID = adventureId();

/** The ready characters. */
export const HEROES = ["guerreira", "templario", "patrulheira", "mago", "ladina"] as const;

/** In the order of play. */
export const SCENES = ["tavern", "forest"] as const;

/** The GM's guide is a journal in each of these. */
export const GUIDE_LANGUAGES = ["en", "pt-BR"] as const;

export const actorId = (slug: string): string => adventureId("actor", slug);
export const sceneId = (slug: (typeof SCENES)[number]): string => adventureId("scene", slug);
export const guideId = (language: (typeof GUIDE_LANGUAGES)[number]): string => adventureId("guide", language);
