/** The prompt of the scene's template tool. */
import { nameOf, t } from "../../i18n.ts";
import { area, mark } from "../../play/areas/freehand.ts";
import { typedChoice } from "../../play/procedures/typed.ts";
import { isGabarito } from "../../rules/table/templates.ts";
import { DAMAGE_TYPES, RANKS } from "../../rules/terms.ts";
import { lay, stanceOf } from "../laying.ts";
import { selectedTokens, tokenOf } from "../selection.ts";
import { type Field, openForm, optionsOf, type Values } from "./form.ts";
import { kindOf, shapeFields, shapeOf } from "./shapes.ts";

/** The one selected token; with none selected, that of the user's character. */
function userToken(): TokenDocument.Implementation | undefined {
  const [first, second] = selectedTokens();
  if (first) return second ? undefined : first;
  return game.user.character ? tokenOf(game.user.character) : undefined;
}

export async function openTemplateTool(): Promise<void> {
  const user = userToken();
  stanceOf(user);
  const actor = user?.actor?.isUltenor ? user.actor : null;
  const name = actor ? nameOf(actor.party) : (user?.name ?? "");

  const isMarker = (values: Values): boolean => !isGabarito(kindOf(values));
  const isCentred = (values: Values): boolean => !!user && isMarker(values) && values.flag("centred");
  const isPlaced = (values: Values): boolean => isMarker(values) && !isCentred(values);
  const scatters = (values: Values): boolean => isPlaced(values) && values.flag("scatters");
  const harms = (values: Values): boolean => values.text("type") !== "";
  const canHalve = (values: Values): boolean => harms(values) && isPlaced(values) && kindOf(values) !== "tempestade";

  const fields: Field[] = [
    ...shapeFields("small"),
    ...(user ? [{ name: "centred", label: t("Area.centredOn", { name }), value: false, when: isMarker }] : []),
    { name: "scatters", label: t("Area.mayScatter"), value: false, when: isPlaced },
    {
      ...{ name: "ranks", label: t("Area.lessRanks"), value: "0", when: scatters },
      options: RANKS.map((_, rank) => ({ value: String(rank), label: String(rank) })),
    },
    {
      ...{ name: "type", label: t("Reason.damage"), value: "" },
      options: [{ value: "", label: t("Area.noDamage") }, ...optionsOf(DAMAGE_TYPES, "DamageType")],
    },
    { name: "amount", label: t("Dialog.damageBeforeRd"), value: 5, min: 0, when: harms },
    { name: "magical", label: t("Dialog.magical"), value: false, when: harms },
    { name: "halves", label: t("Area.halves"), value: true, when: canHalve },
  ];

  await openForm({
    name: "template",
    title: user ? `${t("Tool.template")}: ${name}` : t("Tool.template"),
    confirm: t("Area.place"),
    fields,
    submit(values) {
      const order = {
        ...stanceOf(user, isCentred(values)),
        ...shapeOf(values),
        ranks: scatters(values) ? Number(values.text("ranks")) : null,
      };
      if (!harms(values)) {
        lay(mark, null, order);
        return;
      }
      // The card names its actor, which would give a hidden one away.
      lay(area, user?.hidden ? null : actor, {
        ...order,
        amount: values.number("amount"),
        type: typedChoice("type", values.text("type"), DAMAGE_TYPES),
        magical: values.flag("magical"),
        halves: canHalve(values) && values.flag("halves"),
      });
    },
  });
}
