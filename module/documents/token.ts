import { afterMovement, allowsMovement } from "../play/moving/hand.ts";

type Before = Parameters<TokenDocument["_preUpdateMovement"]>;
type After = Parameters<TokenDocument["_onUpdateMovement"]>;

export class UltenorTokenDocument extends TokenDocument {
  protected override async _preUpdateMovement(movement: Before[0], operation: Before[1]): Promise<boolean | undefined> {
    if ((await super._preUpdateMovement(movement, operation)) === false) return false;
    return (await allowsMovement(this, movement)) ? undefined : false;
  }

  protected override _onUpdateMovement(movement: After[0], operation: After[1], user: After[2]): void {
    super._onUpdateMovement(movement, operation, user);
    if (user.isSelf) afterMovement(this);
  }
}
