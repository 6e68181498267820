export { SYSTEM_DIR as BUILT_SYSTEM } from "../../../tools/build/system.ts";

/** A tiny system for testing the sandbox itself: `test.use({ system: FIXTURE_SYSTEM })`. */
export const FIXTURE_SYSTEM = "dist/fixture";
