const GROUPED = /^[1-9]\d{0,2}(?:([., ])\d{3})(?:\1\d{3})*$/;
const PLAIN = /^(?:\d+[.,]?\d*|[.,]\d+)$/;

/**
 * A number as people type it, in Portuguese or English: `6,25`, `6.25`, ` 6,25 cm`, `+2`, `−2`. Null if it isn't one.
 * `1.000` and `1,000` are a thousand where only whole numbers fit, and too ambiguous to guess anywhere else.
 */
export function parseNumber(typed: string, wholeOnly: boolean): number | null {
  // Normalising reads full-width digits, but would also turn 2² into 22, and the º that stands in for ° into a letter.
  if (/\p{No}/u.test(typed)) return null;
  const text = typed.replace("º", "°").normalize("NFKC").trim();
  const [, sign = "", digits = ""] = /^([+\-−–]?)\s*(.*?)\s*(?:cm|°)?$/is.exec(text) ?? [];
  const grouped = GROUPED.test(digits);
  if (grouped ? !wholeOnly : !PLAIN.test(digits)) return null;
  const size = Number(grouped ? digits.replace(/\D/g, "") : digits.replace(",", "."));
  if (!Number.isFinite(size)) return null;
  return sign === "" || sign === "+" ? size : 0 - size;
}
