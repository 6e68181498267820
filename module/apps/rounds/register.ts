export function registerRounds(): void {
  // Nothing yet.
}
