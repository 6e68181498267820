export {};

declare module "fvtt-types/configuration" {
  // `game` is typed as ready everywhere; code that runs in `init` must take care by itself.
  interface AssumeHookRan {
    ready: never;
  }
}
