export const useSpell = (_spell: Item.OfType<"spell">, _options: { dialog: boolean }): Promise<unknown> =>
  Promise.resolve();
