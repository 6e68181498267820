export function registerMagic(): void {
  // Nothing yet.
}
