/** The Ataque Contundente, which stuns where another blow would wound. */
import { type Blow, type BlowResult, connect } from "../attack/blow.ts";
import { die, type Rule } from "../dice/request.ts";

export interface Subdued {
  status: "dazed" | "knockedOut";
  rounds: number;
}

export interface SubdueResult extends BlowResult {
  /** Null on a miss. */
  subdued: Subdued | null;
}

/** Our reading: the dice are compared with the number needed, taken as at least 2, and exactly double knocks out. */
export function* subduedBy(total: number, needed: number): Rule<Subdued> {
  const least = Math.max(2, needed);
  if (total >= 2 * least) return { status: "knockedOut", rounds: yield* die(6, "duration") };
  return { status: "dazed", rounds: total > least ? yield* die(3, "duration") : 1 };
}

export function* subdue(blow: Blow): Rule<SubdueResult> {
  const { grip, attack } = yield* connect(blow);
  const subdued = attack?.hit ? yield* subduedBy(attack.roll.total, attack.needed.total) : null;
  return { grip, attack, harm: null, subdued };
}
