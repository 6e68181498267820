import { defineSettings } from "../../settings.ts";

export const holdSetting = defineSettings({ switches: { holdsLapse: true, wakeTests: true } });
