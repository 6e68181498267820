/** The GM hands out characters. */
import { actorId, HEROES } from "../../compendia/adventure-ids.ts";
import { Refusal } from "../../refusal.ts";

/** The choice that stands for a new, blank character. */
export const BLANK = "blank";

const playerOf = (actor: Actor.Implementation) => game.users.players.find(({ character }) => character === actor);

export function seatsView() {
  const heroes = HEROES.flatMap((slug) => game.actors.get(actorId(slug)) ?? []);
  return game.users.players.map(({ id, name, character }) => ({
    ...{ id, name, seated: !!character },
    choices: [...new Set([...heroes, ...(character ? [character] : [])])].map((actor) => ({
      ...{ id: actor.id, name: actor.name },
      selected: actor === character,
      taken: actor !== character && !!playerOf(actor),
    })),
  }));
}

/** Makes an actor a player's own character. A ready character that they had goes back to the GM. */
export async function seat(userId: string, choice: string): Promise<void> {
  const { NONE, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const user = game.users.get(userId);
  if (!user) throw new Refusal("adventure.gone");
  const before = user.character;
  const actor =
    choice === BLANK
      ? await Actor.implementation.create({ name: user.name, type: "character" })
      : game.actors.get(choice);
  if (!actor) throw new Refusal("adventure.gone");
  const player = playerOf(actor);
  if (player && player !== user) throw new Refusal("adventure.taken", { character: actor.name, player: player.name });
  await actor.update({ ownership: { [userId]: OWNER } });
  await user.update({ character: actor.id });
  if (before && before !== actor && HEROES.some((slug) => actorId(slug) === before.id)) {
    await before.update({ ownership: { [userId]: NONE } });
  }
}
