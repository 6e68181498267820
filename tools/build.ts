import { buildRules } from "./build/rules.ts";
import { buildSystem } from "./build/system.ts";

await buildSystem();
await buildRules();
