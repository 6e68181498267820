export function registerHolds(): void {
  // Nothing yet.
}
