/* global foundry */
// Importing this gives the fixture system an actor sheet.
const { api, sheets } = foundry.applications;

class HeroSheet extends api.HandlebarsApplicationMixin(sheets.ActorSheetV2) {
  static DEFAULT_OPTIONS = {
    classes: ["hero"],
    position: { width: 420, height: 480 },
    form: { submitOnChange: true },
    window: { resizable: true, controls: [{ action: "heal", icon: "fa-solid fa-heart", label: "Heal" }] },
    actions: {
      heal() {
        return this.actor.update({ "system.health": 20 });
      },
    },
  };
  static TABS = { primary: { tabs: ["stats", "gear"].map((id) => ({ id, label: id })), initial: "stats" } };
  static PARTS = {
    tabs: { template: "templates/generic/tab-navigation.hbs" },
    stats: { template: "systems/fixture/ui/stats.hbs" },
    gear: { template: "systems/fixture/ui/gear.hbs", scrollable: [""] },
  };

  async _prepareContext(options) {
    const items = this.actor.items.contents.toSorted((a, b) => a.sort - b.sort);
    return { ...(await super._prepareContext(options)), items, hands: { left: "Left", right: "Right" } };
  }
}

foundry.documents.collections.Actors.registerSheet("fixture", HeroSheet, { types: ["hero"], makeDefault: true });
