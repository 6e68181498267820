export function registerForecast(): void {
  // Nothing yet.
}
