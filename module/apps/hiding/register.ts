import { registerProcedures } from "../../play/cards/procedure.ts";
import { enforceHiding } from "../../play/hiding/attacks.ts";
import { hide, showSelf } from "../../play/hiding/hide.ts";
import { search } from "../../play/hiding/search.ts";
import { addActions } from "../bar/actions.ts";
import { show } from "../cards/registry.ts";
import { deedView } from "../cards/test-views.ts";
import { hidingActions } from "./actions.ts";
import { searchView } from "./search-view.ts";

export function registerHiding(): void {
  registerProcedures(hide, showSelf, search);
  show(hide, (card) => deedView(card));
  show(search, searchView);
  addActions(hidingActions);
  enforceHiding();
}
