import { seatPath } from "../../shared/seats.ts";
import { h } from "../applications/dom.ts";
import { Hooks } from "../core/hooks.ts";
import { seat } from "../core/seat.ts";
import { game } from "./game.ts";

/** A system does much of its work on a GM's client, so a newcomer alone at a player's seat is shown how to get one. */
export function showGmNotice(): void {
  const link = h("a", { href: seatPath("gm", seat), target: "_blank" }, game.i18n.localize("SANDBOX.World.OpenGm"));
  const notice = h("p", { id: "gm-notice" }, game.i18n.localize("SANDBOX.World.NoGm"), " ", link);
  const refresh = () => {
    notice.hidden = game.users.activeGM !== null;
  };
  document.getElementById("table")?.append(notice);
  Hooks.on("userConnected", refresh);
  refresh();
}
