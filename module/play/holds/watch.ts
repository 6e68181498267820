/** When the active GM's client looks at the holds again. */
import { allActors, findActor } from "../../documents/find.ts";
import { linkOf } from "../../rules/holds/facts.ts";
import { coalesced } from "../../soon.ts";
import { entries, entryFor } from "../commit/ledger.ts";
import { enqueue } from "../commit/queue.ts";
import { onTakeOver } from "../commit/tab.ts";
import { addRider, onApplied } from "../commit/riders.ts";
import { endLapsedHolds, holdEnds, type Occasion } from "./lapsing.ts";
import { holdsOf } from "./links.ts";
import { endOtherSides } from "./rider.ts";
import { holdSetting } from "./settings.ts";
import { rollDueWakings } from "./waking.ts";

const PLACE = ["x", "y", "elevation", "width", "height"];

/** An undo's writes are made while its entry is pending, and must set nothing off. */
const isUndoing = (): boolean => entries().some(({ state, pending }) => state === "undone" && pending);

async function lookAt(actors: readonly (Actor.Implementation | null)[], occasion: Occasion): Promise<void> {
  if (holdSetting("holdsLapse")) await endLapsedHolds(actors, occasion);
}

function after(job: () => Promise<void>): void {
  if (game.user.isActiveGM && !isUndoing()) void enqueue(job);
}

async function lookAtAll(occasion: Occasion): Promise<void> {
  const actors = allActors();
  await lookAt(actors, occasion);
  if (holdSetting("wakeTests")) await rollDueWakings(actors);
}

/** What is deleted can't be asked whom it held. Fifty deletions at once are one look. */
const lookForGone = coalesced(queueMicrotask, () => {
  after(() => lookAt(allActors(), { catchingUp: true }));
});

function watchClock(): void {
  let last = game.time.worldTime;
  Hooks.on("updateWorldTime", () => {
    const since = last;
    last = game.time.worldTime;
    if (last > since) after(() => lookAtAll({ since }));
  });
  // Time may have passed, or a model gone, with no GM online.
  const catchUp = () => void enqueue(() => lookAtAll({ catchingUp: true }));
  onTakeOver(catchUp);
  catchUp();
}

export function watchHolds(): void {
  addRider(endOtherSides);
  onApplied(async ({ id, procedure }) => {
    const changes = entryFor(id)?.changes ?? [];
    // Time that a card passes gets the clock's look, which knows when in the stretch a hold lapsed.
    if (procedure.kind === holdEnds.kind || changes.some(({ op }) => op === "time")) return;
    const changed = changes.map((change) => ("uuid" in change ? change.uuid : ""));
    const owners = new Set(changed.map((uuid) => uuid.split(".Item.")[0]));
    await lookAt([...owners].map(findActor), { card: id });
  });
  Hooks.on("updateToken", ({ actor, parent: scene }, changes) => {
    if (PLACE.some((key) => key in changes) && holdsOf(actor).length > 0) after(() => lookAt([actor], { scene }));
  });
  Hooks.on("updateActor", (actor, changes) => {
    if ("system" in changes && holdsOf(actor).length > 0) after(() => lookAt([actor], {}));
  });
  Hooks.on("deleteToken", ({ actorLink, actorId, parent: scene }) => {
    if (actorLink) after(() => lookAt([findActor(`Actor.${actorId}`)], { scene }));
    else lookForGone();
  });
  for (const hook of ["deleteActor", "deleteScene"] as const) Hooks.on(hook, lookForGone);
  Hooks.on("deleteItem", (item) => {
    if (item.is("condition") && linkOf(item.system.fact)) lookForGone();
  });
  Hooks.once("ready", watchClock);
}
