import { t } from "../../i18n.ts";
import { shownName } from "../../secrets.ts";

/** A prompt's title, with those whom it is for. */
export const titled = (key: string, actors: readonly Actor.Implementation[]): string =>
  `${t(key)}: ${actors.map(({ party }) => shownName(party)).join(", ")}`;
