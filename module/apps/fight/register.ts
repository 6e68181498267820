import { registerBar } from "../bar/bar.ts";

export function registerFight(): void {
  registerBar();
}
