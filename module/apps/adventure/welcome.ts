/** The window that greets each user of a new world. */
import { isTag } from "../../platform/nodes.ts";
import { SYSTEM_ID, systemPath, templatePath } from "../../system.ts";
import { openSheet } from "../open-sheet.ts";
import { Creation } from "../creation/creation.ts";
import { GuideWindow } from "./guide-window.ts";
import { firstScene, guide, importAdventure } from "./importing.ts";
import { BLANK, seat, seatsView } from "./seating.ts";
import { Tour } from "./tour.ts";

declare module "fvtt-types/configuration" {
  interface FlagConfig {
    User: { ultenor: { welcomed?: boolean } };
  }
}

export class Welcome extends GuideWindow {
  static override DEFAULT_OPTIONS = {
    id: "ultenor-welcome",
    classes: ["ultenor", "ultenor-guide-window"],
    position: { width: 600 },
    window: { title: "ULTENOR.Welcome.title" },
  };

  static override PARTS = { page: { template: templatePath("adventure/welcome") } };

  protected view() {
    const { isGM, character } = game.user;
    return {
      ...{ isGM, character: character?.name, blank: BLANK, banner: systemPath("assets/maps/tavern.svg") },
      ...{ imported: !!firstScene(), hasGuide: !!guide(), seats: isGM ? seatsView() : [] },
    };
  }

  protected override _onFirstRender(): Promise<void> {
    this.element.addEventListener("change", ({ target }) => {
      if (isTag(target, "select")) void this.run(target.name, () => seat(target.name, target.value));
    });
    return super._onFirstRender();
  }

  protected async press(action: string): Promise<void> {
    if (action === "import") return importAdventure();
    if (action === "guide") await openSheet(guide());
    else await this.close({ animate: false });
    if (action === "tour") await new Tour().render({ force: true });
    if (action === "create") await new Creation().render({ force: true });
  }
}

const wasWelcomed = (user: User.Implementation): boolean => user.getFlag(SYSTEM_ID, "welcomed") === true;

/** Once for each user. A world that was already being played in, without the adventure, is left in peace. */
export async function welcomeOnce(): Promise<void> {
  const isNewWorld = game.actors.size === 0 || !!firstScene() || game.users.some(wasWelcomed);
  if (!isNewWorld || wasWelcomed(game.user)) return;
  await new Welcome().render({ force: true });
  await game.user.setFlag(SYSTEM_ID, "welcomed", true);
}
