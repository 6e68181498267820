import { allowsMovement } from "../play/moving/hand.ts";

type Before = Parameters<TokenDocument["_preUpdateMovement"]>;

export class UltenorTokenDocument extends TokenDocument {
  protected override async _preUpdateMovement(movement: Before[0], operation: Before[1]): Promise<boolean | undefined> {
    if ((await super._preUpdateMovement(movement, operation)) === false) return false;
    return (await allowsMovement(this, movement)) ? undefined : false;
  }
}
