import { icon, plainButton } from "../../dom.ts";
import { t } from "../../i18n.ts";
import { addSceneTool } from "../scene-tools.ts";
import { ForecastWindow } from "./window.ts";

let forecast: ForecastWindow | undefined;

/** Without a combat, it keeps the sides that it had, or starts from the current combat's. */
async function openForecast(combat?: Combat.Implementation | null): Promise<void> {
  forecast ??= new ForecastWindow();
  const source = combat ?? (forecast.roster.isEmpty ? game.combat : null);
  if (source) forecast.takeFrom(source);
  await forecast.render({ force: true });
}

function trackerButton(viewed: () => Combat.Implementation | null): HTMLElement {
  const label = t("Tool.forecast");
  const button = plainButton("ultenor-forecast-button", icon("chart-column"));
  button.ariaLabel = label;
  button.dataset.tooltipText = label;
  button.addEventListener("click", () => void openForecast(viewed()));
  return button;
}

function keepCurrent(): void {
  const hooks = [
    ...(["createItem", "updateItem", "deleteItem", "createActor", "updateActor", "deleteActor"] as const),
    ...(["deleteToken", "updateWorldTime", "updateSetting", "createSetting"] as const),
  ];
  for (const hook of hooks) Hooks.on(hook, () => forecast?.redrawSoon());
}

export function registerForecast(): void {
  addSceneTool({ name: "forecast", icon: "chart-column", open: () => openForecast() });
  keepCurrent();
  // It joins the strip that the system's own listener has just drawn.
  Hooks.on("renderCombatTracker", (tracker, element) => {
    const strip = element.querySelector(".ultenor-round");
    if (game.user.isGM && strip && !strip.querySelector(".ultenor-forecast-button")) {
      strip.append(trackerButton(() => tracker.viewed));
    }
  });
}
