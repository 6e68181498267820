import { movesFreely } from "../../platform/movement.ts";
import { afterMovement, isByHand, type Movement } from "../../play/moving/hand.ts";
import { basesAround, isMover } from "../../play/moving/plan.ts";
import { baseOf, cornerFor } from "../../play/table/bases.ts";
import { sceneOf } from "../../play/table/scene.ts";
import { tableRules } from "../../play/table/settings.ts";
import { wallsOf } from "../../play/table/walls.ts";
import { settle } from "../../rules/table/settle.ts";
import { setting } from "../../settings.ts";
import { followDrags } from "./ruler.ts";

/** @foundry TokenMovement */
interface Turning extends Pick<Movement, "method"> {
  autoRotate: boolean;
}

// The typings lack this hook.
declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      preMoveToken: (token: TokenDocument.Implementation, movement: Turning) => void;
    }
  }
}

function settleNewToken(token: TokenDocument.Implementation): void {
  if (!isMover(token) || movesFreely()) return;
  const [base, others] = [baseOf(token), basesAround(token).map((other) => other.base)];
  const spot = settle(base, base, others, tableRules(sceneOf(token)).contact, wallsOf(token, "move"));
  token.updateSource(cornerFor(token, spot));
}

/** Runs after `registerBases`, so that a new token has its size before it looks for room. */
export function registerMoving(): void {
  followDrags();
  Hooks.on("preCreateToken", settleNewToken);
  Hooks.on("moveToken", (token, _movement, _operation, user) => {
    if (user.isSelf) afterMovement(token);
  });
  Hooks.on("preMoveToken", (token, movement) => {
    // Facing matters to the rules, and Foundry would turn a token toward wherever it goes.
    if (isMover(token)) movement.autoRotate = isByHand(movement) && setting("faceMovement");
  });
}
