import { t } from "../i18n.ts";
import type { ChoiceRequest } from "../rules/dice/request.ts";
import { setting } from "../settings.ts";

/** Whether to take the amarela reroll: 1 or 0. The better odds decide, unless this user has asked to be prompted. */
export async function chooseAmarela({ purpose, suggested, faces = [] }: ChoiceRequest): Promise<number> {
  if (!setting("promptAmarela")) return suggested;
  const [high = 0, low = 0] = faces;
  const picked: unknown = await foundry.applications.api.DialogV2.wait({
    classes: ["ultenor", "ultenor-dialog", suggested === 1 ? "ultenor-suggest-first" : "ultenor-suggest-last"],
    window: { title: "ULTENOR.Amarela.title" },
    content: `<p>${t(purpose === "both" ? "Amarela.bothQuestion" : "Amarela.question", { high, low })}</p>`,
    buttons: [
      {
        action: "reroll",
        label: t(purpose === "both" ? "Amarela.both" : "Amarela.reroll", { low }),
        default: suggested === 1,
      },
      { action: "keep", label: t(purpose === "both" ? "Amarela.notBoth" : "Amarela.keep"), default: suggested === 0 },
    ],
    rejectClose: false,
  });
  if (picked === "reroll") return 1;
  return picked === "keep" ? 0 : suggested;
}
