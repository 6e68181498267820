export function registerReactions(): void {
  // Nothing yet.
}
