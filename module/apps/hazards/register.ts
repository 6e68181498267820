export function registerHazards(): void {
  // Nothing yet.
}
