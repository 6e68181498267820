const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

/**
 * A document id that is always the same for the same words, so that doing a thing twice makes one document. Stored
 * worlds and compendium links hold these ids, so the recipe (128-bit FNV-1a, in base 62) never changes.
 */
export function stableId(...words: (string | number)[]): string {
  let hash = 0x6c62272e07bb014262b821756295c58dn;
  for (const character of `${words.join("/")}/ultenor`) {
    hash = BigInt.asUintN(128, (hash ^ BigInt(character.codePointAt(0) ?? 0)) * 0x1000000000000000000013bn);
  }
  let id = "";
  for (; id.length < 16; hash /= 62n) id += ALPHABET.charAt(Number(hash % 62n));
  return id;
}
