import { t } from "../../i18n.ts";

/** Whether the user means to delete the thing with this name. */
export const confirmDeletion = (name: string): Promise<unknown> =>
  foundry.applications.api.DialogV2.confirm({
    classes: ["ultenor"],
    window: { title: t("Sheet.deleteTitle") },
    content: `<p>${foundry.utils.escapeHTML(t("Sheet.deleteQuestion", { name }))}</p>`,
    yes: { label: t("Sheet.deleteYes") },
    no: { label: t("Sheet.deleteNo") },
  });
