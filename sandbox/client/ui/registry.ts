import { strict } from "../core/strict.ts";
import type { ChatLog } from "./chat-log.ts";
import type { CombatTracker } from "./combat-tracker.ts";
import type { SceneControls } from "./scene-controls.ts";
import type { ApplicationV2 } from "../applications/application.ts";
import { Notifications } from "./notifications.ts";
import type { Sidebar } from "./sidebar.ts";

interface Ui extends Record<"actors" | "items" | "journal" | "compendium" | "settings", ApplicationV2> {
  notifications: Notifications;
  sidebar: Sidebar;
  chat: ChatLog;
  combat: CombatTracker;
  controls: SceneControls;
  hotbar: ApplicationV2;
  players: ApplicationV2;
}

// The applications arrive with renderUi, after `setup`. Until then reading one throws.
export const ui = strict("ui", { notifications: new Notifications() } as Ui);
