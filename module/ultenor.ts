import * as rules from "./rules/index.ts";

Hooks.once("init", () => {
  Object.assign(game, { ultenor: { rules } });
});
