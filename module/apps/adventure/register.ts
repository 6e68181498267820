export function registerAdventure(): void {
  // Nothing yet.
}
