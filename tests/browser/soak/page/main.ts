/** The soak's script in each page, as the global `soak`. */
import { Chance } from "../chance.ts";
import { CROSSED } from "../crossed.ts";
import { BAR_DEEDS } from "./bar.ts";
import { drawLittle, whileAwake } from "./drawing.ts";
import { all, canAct, closeWindows, frame, models, type Ready } from "./hands.ts";
import { beginFight, clearChat, endFight } from "./muster.ts";
import { faults, standings, state } from "./state.ts";
import { TOOL_DEEDS, TRACKER_DEEDS } from "./tools.ts";

const DEEDS = { ...BAR_DEEDS, ...TRACKER_DEEDS, ...TOOL_DEEDS };

let ready: Ready | undefined;
/** How many more writes get through before this client's line goes dead. */
let writesLeft = Infinity;

const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (data: string) {
  if (writesLeft === Infinity || JSON.parse(data).type !== "write" || writesLeft-- > 0) send.call(this, data);
};

/** Takes the notifications off the screen, and gives the warnings. Any other error among them is a page error. */
function warnings(): string[] {
  for (const { textContent } of all(".notification.error"))
    if (!CROSSED.test(textContent)) console.error(`Notified: ${textContent}`);
  const texts = all(".notification.warning").map(({ textContent }) => textContent);
  for (const notification of all(".notification")) notification.remove();
  return texts;
}

const soak = {
  drawLittle,

  /** Gets a deed ready, and gives its label; or nothing, if there is no such thing to do. */
  async prepare(deed: string, seed: number, model?: string) {
    await sandbox.isIdle();
    warnings();
    const dice = new Chance(~seed);
    CONFIG.Dice.randomUniform = () => 1 - dice.next();
    ready = await whileAwake(async () => DEEDS[deed](new Chance(seed), model), { tracker: deed in TRACKER_DEEDS });
    if (!ready) closeWindows();
    return ready?.label;
  },

  /** Gives what the user was warned of. */
  async fire() {
    await ready.fire();
    await soak.rest();
    const said = [
      ...warnings(),
      ...all("form.ultenor-dialog .ultenor-problem:not(:empty)").map(({ textContent }) => textContent),
    ];
    closeWindows();
    return said[0];
  },

  cutAfter: (writes: number) => void (writesLeft = writes),

  /** Waits until this client has nothing in flight, and tells whether its line went dead instead. */
  async rest() {
    while (!(await sandbox.isIdle())) if (writesLeft < 0) return true;
    return false;
  },

  /** What the next deeds are chosen by. */
  async survey() {
    await soak.rest();
    const ownerOf = ({ actor }) => game.users.find(({ character }) => character === actor)?.id;
    const asked = all('#chat [data-standing="declared"], #chat [data-standing="unconfirmed"]').map((story) => {
      const { system } = game.messages.get(story.closest("[data-card]").dataset.card);
      const actor = story.dataset.standing === "declared" && fromUuidSync(system.target?.uuid ?? "");
      return { owner: actor ? ownerOf({ actor }) : undefined, offer: system.kind === "offer", gone: actor === null };
    });
    return {
      able: models()
        .filter(canAct)
        .map((token) => ({ id: token.id, owner: ownerOf(token) })),
      turn: game.combat?.combatant?.tokenId,
      asked: asked.filter(({ gone }) => !gone),
    };
  },

  async look() {
    await whileAwake(frame, { tracker: true });
    warnings();
    return { state: state(), standings: standings(), faults: faults() };
  },

  beginFight: (seed: number, ordered: boolean) => beginFight(new Chance(seed), ordered),
  endFight,
  clearChat,
};

Object.assign(globalThis, { soak });
