import { worldIsCurrent } from "../../migrations/register.ts";
import { SYSTEM_ID } from "../../system.ts";
import { Creation } from "../creation/creation.ts";
import { keepMapsOnImport } from "./maps.ts";
import { keepTourCurrent } from "./tour.ts";
import { Welcome, welcomeOnce } from "./welcome.ts";

const MENUS = [
  { key: "welcome", icon: "door-open", type: Welcome },
  { key: "creation", icon: "user-plus", type: Creation },
];

export function registerAdventure(): void {
  for (const { key, icon, type } of MENUS) {
    game.settings.registerMenu(SYSTEM_ID, key, {
      name: `ULTENOR.Welcome.menu.${key}.name`,
      label: `ULTENOR.Welcome.menu.${key}.label`,
      hint: `ULTENOR.Welcome.menu.${key}.hint`,
      icon: `fa-solid fa-${icon}`,
      type,
      restricted: false,
    });
  }
  keepMapsOnImport();
  keepTourCurrent();
  void worldIsCurrent.then(welcomeOnce);
}
