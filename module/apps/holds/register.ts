import { registerProcedures } from "../../play/cards/procedure.ts";
import { holdEnds } from "../../play/holds/lapsing.ts";
import { ESCAPE_PROCEDURES, letGo } from "../../play/holds/leaving.ts";
import { HOLD_PROCEDURES } from "../../play/holds/taking.ts";
import { wake } from "../../play/holds/waking.ts";
import { watchHolds } from "../../play/holds/watch.ts";
import { addActions } from "../bar/actions.ts";
import { addRetelling } from "../sheets/views/facts.ts";
import { holdActions } from "./actions.ts";
import { retellHold } from "./sheet.ts";
import { showHoldCards } from "./views.ts";

export function registerHolds(): void {
  registerProcedures(...Object.values(HOLD_PROCEDURES), ...Object.values(ESCAPE_PROCEDURES), letGo, holdEnds, wake);
  showHoldCards();
  addActions(holdActions);
  addRetelling(retellHold);
  watchHolds();
}
