/** The system, with a way to ask which kinds of card it can read. */
import { procedureFor } from "../../../module/play/cards/procedure.ts";
import "../../../module/ultenor.ts";

globalThis.readsCard = (kind: string) => !!procedureFor(kind);
