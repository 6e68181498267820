/** Only the other files of this folder ask; the rest of the system is the same on both versions. */
export const isV14 = (): boolean => game.release.generation >= 14;
