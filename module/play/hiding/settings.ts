import { defineSettings } from "../../settings.ts";

export const hidingSetting = defineSettings({ switches: { hidingShelters: true, hidingSurprises: true } });
