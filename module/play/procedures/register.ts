import { area, mark } from "../areas/freehand.ts";
import { blast, volley } from "../areas/weapons.ts";
import { fileMessages } from "../cards/log.ts";
import { registerProcedures } from "../cards/procedure.ts";
import { charge, move } from "../moving/procedures.ts";
import { attack } from "./attack.ts";
import { pickUp, pullOut, stabilise, stand } from "./care.ts";
import { pain, walk } from "./checks.ts";
import { harm } from "./harm.ts";
import { lob } from "./lob.ts";
import { condition, death, endStatus, heal, lodge, remove, revive } from "./rulings.ts";
import { request, test } from "./test.ts";
import { news, pass } from "./time.ts";

export function registerCoreProcedures(): void {
  fileMessages();
  registerProcedures(attack, lob, harm, test, request, news, pass);
  registerProcedures(blast, volley, area, mark);
  registerProcedures(stabilise, stand, pickUp, pullOut, pain, walk);
  registerProcedures(move, charge);
  registerProcedures(condition, endStatus, death, revive, heal, lodge, remove);
}
