export function registerVariants(): void {
  // Nothing yet.
}
