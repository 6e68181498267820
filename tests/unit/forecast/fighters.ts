export const attributes = (changes = {}) => ({
  agilidade: 5,
  forca: 5,
  intelecto: 5,
  porte: 5,
  percepcao: 5,
  ...changes,
});

export const SOLDIER = {
  attributes: attributes(),
  rd: { torso: 3, head: 2 },
  rank: 2,
  weapon: { damage: 5, type: "slashing" },
  defence: { rank: 2, shield: 1 },
};

/** Nothing that it does can hurt anyone. */
export const DUMMY = { attributes: attributes({ forca: 1 }), weapon: { damage: 0, type: "bludgeoning", hands: 0 } };
