export function registerImport(): void {
  // Nothing yet.
}
