import { isAreaKind } from "../areas/procedure.ts";
import { procedureFor } from "../cards/procedure.ts";

/** Whether cards of this kind are a blow, a shot, a hold, a spell or a template, whatever came of one. */
export const isOffence = (kind: string): boolean => procedureFor(kind)?.attack !== undefined || isAreaKind(kind);
