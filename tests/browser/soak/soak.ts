/** Plays a crowded table: fights, the time between them, and the mishaps of a real evening. */
import type { Seat } from "../../../sandbox/shared/seats.ts";
import type { Table } from "../support/test.ts";
import { Chance } from "./chance.ts";
import { faultsAt } from "./check.ts";
import { Crowd, EVERYONE, GMS, seatOf } from "./crowd.ts";
import { Oracle } from "./oracle.ts";
import { Tally } from "./tally.ts";

const MODELS = { attack: 30, move: 12, spell: 12, hold: 6, manoeuvre: 6, other: 4, boon: 4, remedy: 2 };
const GMS_OWN = { undo: 6, verdict: 1, harm: 1, condition: 1, poison: 1.5 };
const IN_FIGHT = { ...MODELS, ...GMS_OWN, button: 3, care: 0.5, hide: 2, nextTurn: 2, nextRound: 3, stepBack: 1.5 };
const BETWEEN = { ...GMS_OWN, undo: 3, poison: 3, care: 8, remedy: 3, spell: 2, pass: 5, calendar: 2, rewind: 1.5 };
/** For each thousand beats. Each costs the loading of a page, which is worth several actions. */
const MISHAPS = { cut: 6, noGm: 1.5, leave: 3, reload: 2 };
const FOR_ANYONE = new Set([...Object.keys(MODELS), "button", "care"]);
/** In actions. */
const [LONGEST_FIGHT, ABSENCE] = [120, 12];

interface Turn {
  seat: Seat;
  deed: string;
  seed: number;
  model?: string;
}

export class Soak {
  readonly #table: Table;
  readonly #crowd: Crowd;
  readonly #chance: Chance;
  readonly #oracle = new Oracle();
  readonly tally = new Tally(this.#oracle);
  #survey = { able: [], asked: [], turn: undefined };
  #ordered = false;
  #backAt = 0;

  constructor(table: Table, seed: number) {
    this.#table = table;
    this.#crowd = new Crowd(table);
    this.#chance = new Chance(seed);
  }

  /** Plays whole fights until it has taken so many actions, and a few more for any main kind that is missing. */
  async play(actions: number, onFight: () => void) {
    for (const seat of EVERYONE) await this.#crowd.join(seat);
    // Even a short run has a fight of each sort.
    const fight = Math.min(LONGEST_FIGHT, actions * 0.4);
    const isShort = () => this.tally.actions < actions;
    for (let spare = 12; isShort() || (Object.keys(this.tally.missing).length > 0 && spare-- > 0); onFight()) {
      await this.#byGm("beginFight", this.#seed(), this.#ordered);
      await this.#stretch(IN_FIGHT, fight);
      await this.#check();
      await this.#byGm("endFight");
      await this.#stretch(BETWEEN, fight / 4);
      await this.#check();
      await this.#byGm("clearChat");
      this.#ordered = !this.#ordered;
    }
    const missing = Object.keys(this.tally.missing);
    if (missing.length > 0) throw new Error(`These never took effect: ${missing.join(", ")}.`);
  }

  #seed = () => this.#chance.below(2 ** 31);

  #anyGm = () => this.#chance.pick(GMS.filter((seat) => this.#crowd.pages.has(seat)));

  async #byGm(name: string, ...args: unknown[]) {
    await this.#crowd.call(this.#anyGm(), name, ...args);
    await this.#table.settle();
    await this.#takeStock();
  }

  /** Waits for the active GM alone, so the other pages may lag, as they do at a real table. */
  async #takeStock() {
    const seat = this.#crowd.activeGm ?? [...this.#crowd.pages.keys()][0];
    this.#survey = await this.#crowd.call(seat, "survey");
    this.#oracle.read(this.#table.writes.splice(0));
    if (this.#crowd.errors.length > 0) throw new Error(`A page reported an error:\n${this.#crowd.errors.join("\n")}`);
  }

  async #check() {
    await this.#comeBack();
    const fresh = this.#chance.pick(EVERYONE.filter((seat) => !GMS.includes(seat)));
    await this.#table.settle();
    // A user who connects makes the GM's client go over all that waits, which would hide what it had left undone.
    const faults = await this.#crowd.call(this.#crowd.activeGm, "look").then((look) => look.faults);
    await this.#crowd.reload(fresh);
    faults.push(...(await faultsAt(this.#table, this.#crowd, fresh)));
    await this.#takeStock();
    faults.push(...this.#oracle.faultsIn(this.#table.world));
    if (faults.length > 0) throw new Error([...new Set(faults)].slice(0, 20).join("\n"));
    this.tally.count("check", "passed");
  }

  async #comeBack() {
    for (const seat of this.#chance.shuffled(this.#crowd.absent)) {
      await this.#crowd.join(seat);
      this.tally.action(seat, "return", "done");
    }
  }

  async #stretch(usual: Record<string, number>, actions: number) {
    const end = this.tally.actions + actions;
    // A fight in which nobody can do anything ends early.
    for (let beats = 0; this.tally.actions < end && beats < 4 * actions; beats++) {
      const due = Object.values(this.tally.missing);
      const favoured = (weights, by: number) =>
        Object.fromEntries(Object.keys(weights).map((deed) => [deed, weights[deed] + (due.includes(deed) ? by : 0)]));
      const isWhole = this.#crowd.absent.length === 0;
      if (!isWhole && this.tally.actions >= this.#backAt) await this.#comeBack();
      const mishaps = favoured(MISHAPS, 60);
      const mishap = isWhole ? this.#chance.weighted({ ...mishaps, none: 1000 }) : "none";
      await this.#beat(this.#turns(favoured(usual, 10), usual === IN_FIGHT), mishap);
      await this.#takeStock();
    }
  }

  /** A player acts for their own model, and a GM for the rest, and now and then for a player's too. */
  #seatFor(owner?: string): Seat | undefined {
    const seat = seatOf(owner);
    return this.#crowd.pages.has(seat) && this.#chance.odds(0.9) ? seat : this.#anyGm();
  }

  #turn(weights: Record<string, number>, fighting: boolean): Turn {
    const [chance, { able, asked, turn }, seed] = [this.#chance, this.#survey, this.#seed()];
    const question = chance.odds(0.6) && chance.pick(asked);
    if (question)
      return {
        seat: this.#seatFor(question.owner),
        deed: question.offer && chance.odds(0.7) ? "react" : "answer",
        seed,
      };
    const inOrder = fighting && this.#ordered;
    const deed = chance.weighted(inOrder ? { ...weights, endTurn: 25, nextRound: 1 } : weights);
    if (deed !== "endTurn" && !FOR_ANYONE.has(deed)) return { seat: this.#anyGm(), deed, seed };
    const heroes = able.filter(({ owner }) => owner);
    const onTurn = inOrder && able.find(({ id }) => id === turn);
    const model = onTurn || chance.pick(chance.odds(0.35) || deed === "spell" ? heroes : able);
    return { seat: this.#seatFor(model?.owner), deed, seed, model: model?.id };
  }

  /** One user; or several in the same instant; or a GM who makes the very click that someone else does. */
  #turns(weights: Record<string, number>, fighting: boolean): Turn[] {
    const count = this.#chance.odds(0.3) ? 2 + this.#chance.below(4) : 1;
    const turns = Array.from({ length: count }, () => this.#turn(weights, fighting));
    if (this.#chance.odds(turns[0].deed === "boon" ? 0.5 : 0.08))
      turns.splice(1, 0, { ...turns[0], seat: this.#anyGm() });
    return turns.filter(({ seat }, index) => seat && turns.findIndex((other) => other.seat === seat) === index);
  }

  async #beat(turns: Turn[], mishap: string) {
    const [crowd, { writes }] = [this.#crowd, this.#table];
    const gm = crowd.activeGm;
    const cutting = mishap === "cut" || mishap === "noGm";
    // Whoever is about to be cut off only applies what the others do.
    const acting = turns.filter(({ seat }) => !cutting || seat !== gm);
    const labels = await Promise.all(
      acting.map(({ seat, deed, seed, model }) => crowd.call(seat, "prepare", deed, seed, model)),
    );
    const ready = acting.map((turn, index) => ({ ...turn, label: labels[index] })).filter(({ label }) => label);
    if (ready.length === 0) return;
    if (cutting) await crowd.call(gm, "cutAfter", 1 + this.#chance.below(2));
    const firing = ready.map(async ({ seat, deed, label }) => {
      const warning = await crowd.call(seat, "fire");
      const wrote = writes.some(({ userId }) => seatOf(userId) === seat);
      const outcome = warning ? "refused" : wrote ? "done" : "no write";
      this.tally.action(seat, deed, outcome, `${ready.length > 1 ? "together: " : ""}${label} ${warning ?? ""}`);
    });
    await Promise.all(firing);
    if (ready.length > 1) this.tally.count("together", "done");
    if (mishap !== "none") await this.#befall(mishap, gm);
  }

  async #befall(mishap: string, gm: Seat) {
    const crowd = this.#crowd;
    this.#backAt = this.tally.actions + ABSENCE;
    if (mishap === "reload" || mishap === "leave") {
      const seat = this.#chance.pick([...GMS, ...EVERYONE]);
      await crowd[mishap](seat);
      return this.tally.action(seat, mishap, "done");
    }
    // With too few writes to make, the commit was not cut, and the GM stays.
    if (!(await crowd.call(gm, "rest"))) return crowd.call(gm, "cutAfter", Infinity);
    if (mishap === "noGm") await crowd.leave(GMS.find((seat) => seat !== gm));
    await crowd.leave(gm);
    this.tally.action(gm, mishap, "done");
  }
}
