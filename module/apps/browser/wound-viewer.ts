/** The window that shows the wound tables, and any one cell in full. */
import { t, translate } from "../../i18n.ts";
import { DAMAGE_TYPES, type DamageType, isLocated, type Location, LOCATIONS } from "../../rules/terms.ts";
import { LAST_ROW } from "../../rules/wounds/table.ts";
import { templatePath } from "../../system.ts";
import { gridCell, locationsFor, woundGrid } from "./wound-grid.ts";
import { Shelf } from "./shelf.ts";

const rowName = (damage: number): string => (damage === LAST_ROW ? `${damage}+` : String(damage));

export class WoundViewer extends Shelf {
  static override DEFAULT_OPTIONS = {
    id: "ultenor-wound-tables",
    classes: ["ultenor", "ultenor-library", "ultenor-wound-tables"],
    position: { width: 940, height: 700 },
    window: { title: "ULTENOR.WoundTables.title", resizable: true },
  };

  static override PARTS = { page: { template: templatePath("library/wound-tables") } };

  #type: DamageType = "slashing";
  #location: Location = "torso";
  #damage = 10;

  protected override _prepareContext() {
    const located = isLocated(this.#type);
    const chosen = gridCell(this.#type, located ? this.#location : null, this.#damage, translate);
    return Promise.resolve({
      tabs: {},
      types: DAMAGE_TYPES.map((id) => ({ id, label: t(`DamageType.${id}`), pressed: String(id === this.#type) })),
      columns: locationsFor(this.#type).map((location) => t(`Location.${location ?? "wholeBody"}`)),
      rows: woundGrid(this.#type, translate).map((cells, index) => ({
        name: rowName(index + 1),
        cells: cells.map((cell) => ({
          ...cell,
          label: t(`Level.${cell.level}`),
          // A single column has room for what the cell does.
          summary: located ? "" : cell.lines.join(" · "),
          pressed: String(cell.location === chosen.location && cell.damage === chosen.damage),
        })),
      })),
      chosen: { ...chosen, damage: t("WoundTables.damage", { damage: rowName(chosen.damage) }) },
    });
  }

  protected override _onFirstRender(): Promise<void> {
    this.element.addEventListener("click", ({ target }) => {
      const pressed = (target as Element).closest<HTMLElement>("[data-damage-type], [data-damage]");
      if (!pressed) return;
      const { damageType, location, damage } = pressed.dataset;
      this.#type = DAMAGE_TYPES.find((id) => id === damageType) ?? this.#type;
      this.#location = LOCATIONS.find((id) => id === location) ?? this.#location;
      this.#damage = Number(damage ?? this.#damage);
      void this.render();
    });
    return Promise.resolve();
  }
}
