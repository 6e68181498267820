import type { Shape } from "../../../play/areas/shape.ts";
import { isGabarito, REACHES, TEMPLATES } from "../../../rules/table/template-kinds.ts";
import type { FieldGroup, FieldViewer } from "./common.ts";

/** The fields of an item's `area`. Those of `aimed` are shown only for a marker that is laid at a range. */
export function templateFields(area: Shape, field: FieldViewer, ...aimed: FieldGroup["fields"]): FieldGroup["fields"] {
  const template = field("area.template", { choices: "Template" });
  if (area.template === "none") return [template];
  if (TEMPLATES[area.template].reaches)
    return [template, field("area.reach", { choices: new Map(REACHES.map((reach) => [`${reach}`, `${reach}`])) })];
  if (isGabarito(area.template)) return [template];
  return [template, ...(area.centred ? [] : aimed), field("area.centred")];
}
