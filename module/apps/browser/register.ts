export function registerBrowser(): void {
  // Nothing yet.
}
