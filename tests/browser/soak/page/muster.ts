/** What a GM does between fights. */
import type { Chance } from "../chance.ts";
import { canAct, models } from "./hands.ts";

const HEROES = ["guerreira", "templario", "patrulheira", "mago", "ladina", "mago", "anfalor"];
const FOES = ["orc", "goblin", "bandido", "arqueiro-bandido", "brigao", "cultista", "vibora", "lobo", "esqueleto"];
const [FRIENDLY, HOSTILE, OWNER] = [1, -1, 3];
/** The chat is cleared down to this many messages. */
const KEPT = 20;

async function stock(slug: string) {
  const pack = game.packs.get("ultenor.combatants");
  const actor = (await pack.getDocuments()).find(({ system }) => system.slug === slug);
  return actor.toObject();
}

async function recruit(user, slug: string) {
  await user.character?.delete();
  const data = await stock(slug);
  const actor = await Actor.implementation.create({ ...data, ownership: { default: 0, [user.id]: OWNER } });
  await user.update({ character: actor.id });
  return actor;
}

async function foe(slug: string) {
  const known = game.actors.find((actor) => actor.system.slug === slug && !actor.hasPlayerOwner);
  return known ?? Actor.implementation.create(await stock(slug));
}

/** Replaces the foes, and the heroes who are down or spent, and sets them face to face: most in contact, some apart. */
async function layOut(chance: Chance) {
  const fit = new Set(
    models()
      .filter((token) => canAct(token) && chance.odds(0.6))
      .map(({ actor }) => actor),
  );
  await canvas.scene.deleteEmbeddedDocuments("Token", [...canvas.scene.tokens.keys()]);
  const tokens = [];
  const place = (actor, x: number, y: number, more: object) => {
    const token = actor.prototypeToken.toObject();
    const [left, top] = [x - (x < 1000 ? token.width * 100 : 0), y - token.height * 50];
    tokens.push({ ...token, actorId: actor.id, x: Math.round(left), y: Math.round(top), ...more });
  };
  for (const [index, user] of game.users.filter(({ isGM }) => !isGM).entries()) {
    const hero = fit.has(user.character) ? user.character : await recruit(user, HEROES[index]);
    const [y, gap, slug] = [250 + index * 125, chance.odds(0.65) ? 0 : 350, chance.pick(FOES)];
    place(hero, 999, y, { name: `${hero.name} ${index + 1}`, actorLink: true, disposition: FRIENDLY, rotation: 270 });
    place(await foe(slug), 1000 + gap, y, {
      name: `${slug} ${index + 1}`,
      actorLink: false,
      disposition: HOSTILE,
      rotation: 90,
    });
  }
  await canvas.scene.createEmbeddedDocuments("Token", tokens);
}

/** Without initiative anyone may act at any time, which crowds the table more than turns do. */
export async function beginFight(chance: Chance, ordered: boolean) {
  await game.settings.set("ultenor", "confirmWounds", chance.odds(0.15));
  await layOut(chance);
  const combat = await Combat.implementation.create({ scene: canvas.scene.id, active: true });
  const combatants = canvas.scene.tokens.map(({ id, actorId }) => ({ tokenId: id, actorId, sceneId: canvas.scene.id }));
  await combat.createEmbeddedDocuments("Combatant", combatants);
  if (ordered) await combat.rollAll();
  await combat.startCombat();
}

export async function endFight() {
  await game.combat.delete();
}

export async function clearChat() {
  const old = [...game.messages.keys()].slice(0, -KEPT);
  if (old.length > 0) await ChatMessage.implementation.deleteDocuments(old);
}
