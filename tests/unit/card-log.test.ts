import fc from "fast-check";
import { afterAll, expect, test, vi } from "vitest";
import * as log from "../../module/play/cards/log.ts";
import { registerProcedures } from "../../module/play/cards/procedure.ts";

const ledger = vi.hoisted(() => ({ oldest: 0 }));
vi.mock("../../module/play/commit/ledger.ts", () => ({
  isForgotten: (seen) => seen < ledger.oldest,
  entryFor: (id) => (id.endsWith("7") ? {} : undefined),
}));

const [stored, hooks] = [new Set<ReturnType<typeof message>>(), {}];
let [scans, serial] = [0, 0];
vi.stubGlobal("Hooks", { on: (name, listener) => (hooks[name] = listener) });
vi.stubGlobal("game", {
  messages: {
    get size() {
      return stored.size;
    },
    get contents() {
      scans++;
      return [...stored];
    },
  },
});
afterAll(() => vi.unstubAllGlobals());
registerProcedures(...([{ kind: "a", plan: () => null }, { kind: "b" }] as never[]));
log.fileMessages();

const word = fc.constantFrom("a", "b");
const fields = fc.record({
  ...{ kind: word, round: word, card: word, seen: fc.nat(5) },
  actor: fc.option(fc.record({ uuid: word })),
  intent: fc.record({ request: word }, { requiredKeys: [] }),
});
const message = (type: string, system) => ({ id: `m${++serial}`, type, system });

/** As in Foundry, the collection has all of a write before the first hook is called. */
function write(action: string, messages, between = () => {}) {
  for (const each of messages) stored[action === "delete" ? "delete" : "add"](each);
  for (const each of messages) {
    hooks[`${action}ChatMessage`](each);
    between();
  }
}

function expectSameAsScanning() {
  const of = (type, holds) => [...stored].filter((each) => each.type === type && holds(each.system, each.id));
  expect([
    log.answerMessages(),
    log.answerMessages("a"),
    log.cardsOfKind("b"),
    log.cardsInRound("a", "b"),
    log.cardsAskedBy("a"),
    log.recentCards(),
  ]).toEqual([
    of("answer", () => true),
    of("answer", ({ card }) => card === "a"),
    of("card", ({ kind }) => kind === "b"),
    of("card", ({ round, actor }) => round === "a" && actor?.uuid === "b"),
    of("card", ({ intent }) => intent.request === "a"),
    of("card", ({ kind, seen }, id) => kind === "a" && (seen >= ledger.oldest || id.endsWith("7"))),
  ]);
}

test("the files hold what a scan of the log finds, through any writes, and while a write's hooks run", () => {
  const step = fc.record({
    action: fc.constantFrom("create", "create", "update", "delete", "forget"),
    data: fc.array(fc.tuple(fc.constantFrom("card", "card", "answer", "base"), fields), { minLength: 1, maxLength: 3 }),
    from: fc.nat(6),
    read: fc.boolean(),
  });
  const property = fc.property(fc.array(step, { maxLength: 15, size: "max" }), (steps) => {
    write("delete", [...stored]);
    ledger.oldest = 0;
    for (const { action, data, from, read } of steps) {
      const between = read ? expectSameAsScanning : undefined;
      const chosen = [...stored].slice(from, from + data.length);
      if (action === "forget") ledger.oldest++;
      else if (action === "delete") write(action, chosen, between);
      else if (action === "create")
        write(
          action,
          data.map(([type, system]) => message(type, system)),
          between,
        );
      else
        write(
          action,
          chosen.map((each, index) => Object.assign(each, { system: data[index][1] })),
        );
    }
    expectSameAsScanning();
  });
  fc.assert(property, { seed: 8, numRuns: 200 });
});

test("the log is read once, however many messages then come, change and go", () => {
  const card = () => message("card", { kind: "a", round: "", seen: 9, actor: null, intent: {} });
  for (let count = 0; count < 50; count++) stored.add(card());
  scans = 0;
  for (let count = 0; count < 50; count++) {
    const one = card();
    for (const action of ["create", "update", "delete"]) write(action, [one], log.recentCards);
  }
  expect(scans).toBe(1);
});
