/* global CONFIG, foundry, game, Hooks, setTimeout, tellDriver, ui */
// Foundry loads this before the system, from the temporary copy's manifest. It is the driver's half in the page.

const DOCUMENTS = `ActiveEffect Actor ChatMessage Combat Combatant Item JournalEntry JournalEntryPage Macro Region
  RollTable Scene Setting TableResult Token User Wall`.split(/\s+/);

let unanswered = 0;
let heard = 0;

/** A request that wants an answer ends with a callback, as everywhere in Socket.IO. */
function countRequests({ socket }) {
  const emit = socket.emit.bind(socket);
  socket.emit = (...args) => {
    const answer = args.at(-1);
    if (typeof answer !== "function") return emit(...args);
    unanswered++;
    return emit(...args.slice(0, -1), (...results) => {
      unanswered--;
      answer(...results);
    });
  };
}

/** The world's document that holds this one, as it now is. A token's actor is held by its scene. */
function holderOf(document, deleted) {
  let top = document;
  while (top.parent) top = top.parent;
  const { documentName, id, pack } = top;
  return { documentName, id, pack, source: deleted && top === document ? null : top.toObject() };
}

let news = [];
let told = Promise.resolve();

/** The hooks of one operation come together, and share its options. The writer's own page tells of the write. */
function note(action, document, changes, options, userId) {
  heard++;
  if (news.at(-1)?.options !== options) {
    const write = { action, documentName: document.documentName, parentUuid: document.parent?.uuid ?? null, userId };
    news.push({ options, write: { ...write, data: [] }, documents: [] });
  }
  news.at(-1).documents.push(document);
  news.at(-1).write.data.push({ ...changes, _id: document.id });
  told = told.then(tell);
}

async function tell() {
  const batch = news.map(({ options, write, documents }) => ({
    write: write.userId === game.userId ? { ...write, options: { ...options, parent: undefined } } : null,
    holders: (write.parentUuid ? documents.slice(0, 1) : documents).map((one) =>
      holderOf(one, write.action === "delete"),
    ),
  }));
  news = [];
  if (batch.length) await tellDriver(JSON.stringify(batch));
}

function followWrites() {
  for (const name of DOCUMENTS) {
    Hooks.on(`create${name}`, (document, ...rest) => note("create", document, document.toObject(), ...rest));
    Hooks.on(`update${name}`, (...args) => note("update", ...args));
    Hooks.on(`delete${name}`, (document, ...rest) => note("delete", document, {}, ...rest));
  }
}

/** Tests script a low face with a low number. Should Foundry count from the other end, their numbers are turned over. */
function alignDice() {
  let uniform = CONFIG.Dice.randomUniform;
  CONFIG.Dice.randomUniform = () => 0.01;
  const isReversed = new foundry.dice.terms.Die({ faces: 6 }).randomFace() === 6;
  Object.defineProperty(CONFIG.Dice, "randomUniform", {
    get: () => uniform,
    set(given) {
      uniform = isReversed ? () => 1 - given() : given;
    },
  });
}

/** A world starts paused, with its sidebar shut, and with notices and windows of Foundry's over the table. */
async function clearTheTable() {
  game.togglePause(false, { broadcast: game.user.isGM });
  ui.sidebar.expand();
  // A player with no character is asked to choose one.
  if (game.user.sheet?.rendered) await game.user.sheet.close();
}

async function isIdle() {
  const before = heard;
  // The server answers in order, so whatever it sent earlier has arrived by then.
  await game.time.sync();
  await new Promise((resolve) => setTimeout(resolve));
  await told;
  return unanswered === 0 && heard === before;
}

Hooks.once("init", () => {
  countRequests(game);
  followWrites();
  // Foundry's welcome tour begins some time after the game is ready, and takes every click.
  foundry.nue.Tour.prototype.start = async () => {};
});

const booted = new Promise((resolve) => {
  Hooks.once("ready", () => {
    // Now, before the system's own hook has added any.
    ui.notifications.clear();
    resolve();
  });
}).then(() => {
  alignDice();
  return clearTheTable();
});

globalThis.driver = { booted, isIdle };
