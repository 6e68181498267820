import { audienceOf } from "../../platform/visibility.ts";
import { post } from "../cards/post.ts";
import type { Cast, Procedure } from "../cards/procedure.ts";
import { isHidden } from "../clock/news.ts";

/** Posts a card that nobody clicked for: to all, whatever the GM's roll mode, unless it would tell of a hidden NPC. */
export async function postUnasked<Intent extends object, Input extends object, Outcome>(
  id: string,
  procedure: Procedure<Intent, Input, Outcome>,
  cast: Cast,
  intent: Intent,
): Promise<void> {
  const secret = [cast.actor, cast.target].some((actor) => actor && isHidden(actor));
  await post(procedure, cast, intent, {
    id,
    unattended: true,
    audience: audienceOf(secret),
  });
}
