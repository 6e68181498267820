/** Who a card of any kind has dealt damage to. */
import { sceneFor } from "../../../play/areas/laying.ts";
import { type AreaIntent, type AreaOutcome, isAreaKind } from "../../../play/areas/procedure.ts";
import type { Covert } from "../../../play/areas/strike.ts";
import type { Ridden } from "../../../play/commit/riders.ts";
import { burn } from "../../../play/hazards/burn.ts";
import { harm as byHand, type HarmIntent } from "../../../play/procedures/harm.ts";
import { burst } from "../../../rules/attack/blast.ts";
import type { Impact } from "../../../rules/attack/damage.ts";
import type { Harm } from "../../../rules/attack/harm.ts";
import type { HitResult } from "../../../rules/attack/to-hit.ts";
import { replay } from "../../../rules/dice/tape.ts";
import type { TestResult } from "../../../rules/dice/test.ts";
import { type Hit, isCritical, overwhelms } from "../rules/hits.ts";

export interface Struck {
  actor: Actor.Implementation;
  hit: Hit;
}

/** What the cards with one victim have, under the same names: a blow, an indirect shot, a spell and Confusão's. */
interface Single {
  input: { impact?: Impact; blow?: { impact: Impact } | null };
  outcome: { harm?: Harm | null; attack?: HitResult | null; test?: TestResult | null } | null;
}

const plain = (type: Hit["type"], { location, damage }: Harm): Hit => ({
  ...{ type, location, damage },
  ...{ critical: false, overwhelming: false },
});

function underTemplate(intent: AreaIntent, { payload, harms }: AreaOutcome, covert: Covert | undefined): Struck[] {
  if (!payload) return [];
  const step = covert && replay(burst(payload, covert.victims), covert.tape);
  const all = [...harms, ...(step?.done ? step.value : [])];
  return [...intent.struck, ...(covert?.struck ?? [])].flatMap((id, index) => {
    const [actor, harm] = [sceneFor(intent).tokens.get(id)?.actor, all[index]];
    return actor?.isUltenor && harm ? [{ actor, hit: plain(payload.type, harm) }] : [];
  });
}

// A card's kind says what its intent, input and outcome are, which is what each cast here relies on.
export function struckBy(played: Ridden): Struck[] {
  const { procedure, target, plan } = played;
  if (isAreaKind(procedure.kind)) {
    return underTemplate(played.intent as AreaIntent, played.outcome as AreaOutcome, plan.aside as Covert | undefined);
  }
  if (!target?.isUltenor) return [];
  if (procedure.kind === burn.kind) return [{ actor: target, hit: plain("fire", played.outcome as Harm) }];
  if (procedure.kind === byHand.kind) {
    const { type, replaces } = played.intent as HarmIntent;
    // An edited wound took its PV when it was dealt.
    return replaces ? [] : [{ actor: target, hit: plain(type, played.outcome as Harm) }];
  }
  const { input, outcome } = played as Single;
  const impact = input.impact ?? input.blow?.impact;
  if (!impact || !outcome?.harm) return [];
  const { harm, attack, test } = outcome;
  const roll = (attack ?? test)?.roll;
  const force = { critical: !!roll && isCritical(roll), overwhelming: !!attack && overwhelms(attack) };
  return [{ actor: target, hit: { ...plain(impact.type, harm), ...force } }];
}
