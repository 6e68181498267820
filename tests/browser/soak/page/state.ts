/** What one client holds and shows, to be compared with the others. */
import { all, models } from "./hands.ts";

function text(value: unknown): string {
  return JSON.stringify(value, (_key, node) => {
    if (node instanceof Set || node instanceof Map) return [...node];
    const isRecord = node && typeof node === "object" && !Array.isArray(node);
    return isRecord ? Object.fromEntries(Object.entries(node).sort(([a], [b]) => (a < b ? -1 : 1))) : node;
  });
}

const actors = () => new Set([...game.actors, ...models().map(({ actor }) => actor)]);

/** By name: all that is stored, and all that is derived from it. */
export function state(): Record<string, string> {
  const stored = [...game.users, ...game.scenes, ...game.combats, ...game.messages, ...actors()];
  const settings = [...game.settings.settings.values()].filter(({ scope }) => scope === "world");
  const named = [
    ["time", game.time.worldTime],
    ["online", game.users.filter(({ active }) => active).map(({ id }) => id)],
    ...stored.map((document) => [document.uuid, document.toObject()]),
    ...settings.map(({ namespace, key }) => [`setting ${key}`, game.settings.get(namespace, key)]),
    ...[...actors()].map(({ uuid, model, body, exposures }) => [`derived ${uuid}`, { model, body, exposures }]),
    ...game.combats.map(({ uuid, turns, combatant }) => [`order ${uuid}`, [combatant?.id, turns.map(({ id }) => id)]]),
  ];
  return Object.fromEntries(named.map(([name, value]) => [name, text(value)]));
}

/** Where each card stands, as this user's chat shows it. */
export const standings = (): Record<string, string> =>
  Object.fromEntries(
    all("#chat [data-standing]").map((story) => [story.closest("[data-card]").dataset.card, story.dataset.standing]),
  );

/** What is wrong at a table that has come to rest with a GM online. */
export function faults(): string[] {
  const icons = [...actors()].flatMap(({ name, effects, model }) => {
    const shown = effects.contents.flatMap(({ statuses }) => [...statuses]).sort();
    const due = [...new Set(model.state.conditions.map(({ status }) => status))].sort();
    return shown.join() === due.join() ? [] : `${name} has the icons [${shown}] and the conditions [${due}]`;
  });
  const waiting = Object.entries(standings())
    .filter(([, standing]) => standing === "rolled" || standing === "defended")
    .map(([id, standing]) => `the ${game.messages.get(id).system.kind} card ${id} is left ${standing}`);
  const verdicts = game.messages
    .filter(({ type, system }) => type === "answer" && system.action !== "roll")
    .map(({ system }) => `"${system.action}" on the card ${system.card} is left unanswered`);
  return [...icons, ...waiting, ...verdicts];
}
