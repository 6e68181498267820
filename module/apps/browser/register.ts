import { visiblePacks } from "../../compendia/visible.ts";
import { CompendiumBrowser } from "./browser.ts";
import { addSidebarButton } from "./sidebar.ts";
import { WoundViewer } from "./wound-viewer.ts";

/** An import changes many documents at once, and the compendia are read once for all of them. */
const SETTLE_MS = 100;

let browser: CompendiumBrowser | undefined;
let viewer: WoundViewer | undefined;
let listed = "";

const packList = (): string =>
  visiblePacks()
    .map(({ collection }) => collection)
    .join();

function reload(force: boolean): void {
  if (!force && !browser?.rendered) return;
  listed = packList();
  browser ??= new CompendiumBrowser();
  browser.forget();
  void browser.render({ force });
}

function keepBrowserCurrent(): void {
  const refresh = foundry.utils.debounce(reload.bind(null, false), SETTLE_MS);
  for (const hook of ["createItem", "updateItem", "deleteItem", "createActor", "updateActor", "deleteActor"] as const) {
    Hooks.on(hook, ({ parent, pack, uuid }: { parent: unknown; pack: string | null; uuid: string }) => {
      if (parent) return;
      if (pack) refresh();
      else void browser?.reread(uuid);
    });
  }
  // A rule set's switch is a setting, and a compendium that is made or deleted redraws the directory.
  for (const hook of ["createSetting", "updateSetting", "renderCompendiumDirectory"] as const) {
    Hooks.on(hook, () => {
      if (browser?.rendered && packList() !== listed) refresh();
    });
  }
}

export function registerBrowser(): void {
  addSidebarButton({ name: "Browser", icon: "magnifying-glass", open: reload.bind(null, true) });
  addSidebarButton({
    name: "WoundTables",
    icon: "table-cells",
    open: () => (viewer ??= new WoundViewer()).render({ force: true }),
  });
  keepBrowserCurrent();
}
